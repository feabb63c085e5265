# shellcheck shell=sh disable=SC2154
# Sourced with JAVA_HOME set and $root the checkout. Output is appended to $log, if that is set.
. "$root/scripts/lib/launch.sh"

# Makes the JVM's start-up cache for the jar beside it, by running a few small commands. For the
# cloud cache, they call a loopback endpoint. On failure it leaves an empty file, so that later
# commands do not try again.
make_startup_cache() {
  cache=$1
  [ -e "$cache" ] && return
  scratch="$cache.draft"
  rm -rf "$scratch"
  mkdir "$scratch"
  # shellcheck disable=SC2086
  set -- "$JAVA_HOME/bin/java" $jvm_options -XX:AOTCacheOutput="$scratch/cache" \
    -cp "$(dirname "$cache")/fanfold.jar" fanfold.client.cli.StartUpTraining "$scratch"
  if [ "$(basename "$cache")" = cloud.aot ]; then
    set -- "$JAVA_HOME/bin/java" -jar "${loopback:-$root/loopback/target/fanfold-loopback.jar}" \
      --template "$root/template.yaml" --in-process --instant "$@" 20M lambda
  else
    set -- "$@" 300k local
  fi
  { "$@" </dev/null >>"${log:-/dev/null}" 2>&1 && mv "$scratch/cache" "$cache"; } || touch "$cache"
  rm -rf "$scratch"
}
