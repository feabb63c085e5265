# shellcheck shell=sh disable=SC2154
# Sourced by both launchers, with JAVA_HOME set, $app the folder of fanfold.jar and $root that of
# template.yaml.

# Full-size references spare the referee a decoding step for each object, which makes it a tenth
# faster. A start-up cache only works with the options that it was made with.
jvm_options="-XX:+UseSerialGC -XX:-UseCompressedOops"

# Commands that may call AWS have a start-up cache of their own, so the others load none of its SDK.
cache_for() {
  case " $* " in
    " ping "* | " doctor "* | " resume "* | *" --backend"[=\ ][Ll][Aa]*) echo "$app/cloud.aot" ;;
    *) echo "$app/local.aot" ;;
  esac
}

# These commands play nothing in this JVM, and spend their few seconds in code that is still cold. The JIT's
# quick compiler suits them best, started early. Its usual, small code cache
# would set off a full collection.
quick_jit="-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.1 -XX:ReservedCodeCacheSize=240m"

# In these, only the games' code runs for long, and compiling the rest would take a quarter of a short
# command's time. So the JIT waits ten times as long as usual, except in the games.
games_first="-XX:CompileThresholdScaling=10 -XX:CompileCommand=quiet
  -XX:CompileCommand=CompileThresholdScaling,fanfold.games.*::*,0.1"

jit_for() {
  case "$(cache_for "$@") $* " in
    *".aot run "*"--program"*) echo "$quick_jit" ;;
    *"/local.aot sushi "* | *"/local.aot battleship "*) echo "$games_first" ;;
    *" --backend"[=\ ][Ll][Oo]*) ;;
    *"/cloud.aot ping "* | *"/cloud.aot sushi eval "* | *"/cloud.aot sushi search "*)
      echo "$quick_jit" ;;
  esac
}

# The cache only speeds the start: the JVM ignores one that is missing or out of date.
launch() {
  terminals=
  [ -t 1 ] && terminals=out
  [ -t 0 ] && [ -t 1 ] && [ "${TERM:-dumb}" != dumb ] && terminals="$terminals,keys"
  [ -t 2 ] && [ "${TERM:-dumb}" != dumb ] && terminals="$terminals,err"
  cache=$(cache_for "$@")
  # shellcheck disable=SC2046,SC2086
  exec "$JAVA_HOME/bin/java" $jvm_options -XX:-UsePerfData -Xlog:disable $(jit_for "$@") \
    -XX:AOTCache="$cache" -Dfanfold.home="$root" -Dfanfold.launcher="$0" \
    -Dfanfold.terminals="$terminals" ${JAVA_OPTS:-} -jar "$app/fanfold.jar" "$@"
}
