# shellcheck shell=sh disable=SC2154
# Sourced by the scripts that practise without AWS, with JAVA_HOME set, $root the folder of
# template.yaml, $loopback the loopback jar, $launcher the fanfold command, $lib the folder of this
# file and $pins that of the Python files.

start_loopback() {
  main=$1
  shift
  exec "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:-UsePerfData -Dfanfold.script="$0" \
    -Dfanfold.launcher="$launcher" -cp "$loopback" "fanfold.loopback.$main" --template "$root/template.yaml" "$@"
}

# The socket that a container can mount. Rootless Docker and Podman keep it elsewhere than usual.
# Where the engine runs in a virtual machine, the usual path is right inside that machine.
docker_socket() {
  socket=$(docker info --format '{{.Host.RemoteSocket.Path}}' 2>/dev/null) || socket=
  if [ -z "$socket" ] && docker info --format '{{.SecurityOptions}}' 2>/dev/null | grep -q rootless; then
    socket=${DOCKER_HOST:-$(docker context inspect --format '{{.Endpoints.docker.Host}}')}
  fi
  socket=${socket#unix://}
  echo "${socket:-/var/run/docker.sock}"
}

start_localstack() {
  case ${1:-} in -h | --help) start_loopback LocalStack --help ;; esac
  . "$lib/python.sh"
  if [ -z "${FANFOLD_NO_DOCKER:-}" ] && docker info >/dev/null 2>&1; then
    command -v sam >/dev/null || use_pinned_sam
    export FANFOLD_DOCKER_SOCKET="${FANFOLD_DOCKER_SOCKET:-$(docker_socket)}"
    start_loopback LocalStack --plug-in "$pins" "$@"
  fi
  if [ "$(uname)" != Linux ]; then
    echo "localstack: start Docker. Without it, LocalStack's functions run only on Linux." >&2
    exit 1
  fi
  localstack=$(environment_for localstack) || exit 1
  use_pinned_sam
  start_loopback LocalStack --python "$localstack/bin/python" --plug-in "$pins" "$@"
}
