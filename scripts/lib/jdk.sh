# shellcheck shell=sh
# Sourced by the launcher and the scripts: points JAVA_HOME at a JDK 25 or newer, or exits.
# With needed=java, a runtime without a compiler will do.

is_jdk_25() {
  [ -x "$1/bin/${needed:-javac}" ] && [ -r "$1/release" ] || return 1
  feature=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  [ "${feature:-0}" -ge 25 ]
}

find_jdk() {
  on_path=$(readlink -f "$(command -v "${needed:-javac}")" 2>/dev/null) || on_path=
  for home in "${JAVA_HOME:-}" "${on_path%/bin/*}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if is_jdk_25 "$home"; then
      export JAVA_HOME="$home"
      return
    fi
  done
  echo "fanfold: no JDK 25 or newer was found. Install one (https://adoptium.net), or point JAVA_HOME at yours." >&2
  exit 1
}

find_jdk

# Without a locale, as under cron or in a container, Java would garble names and arguments that
# are not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) { export LC_ALL=C.UTF-8; } 2>/dev/null ;;
esac
