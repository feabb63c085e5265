# shellcheck shell=sh disable=SC2154
# Sourced by both launchers, with JAVA_HOME set, $app the folder of fanfold.jar and $root that of
# template.yaml.

# Commands that may call AWS have a start-up cache of their own, so the others load none of its SDK.
cache_for() {
  case " $* " in
    " ping "* | " doctor "* | " resume "* | *" --backend"[=\ ][Ll][Aa]*) echo "$app/cloud.aot" ;;
    *) echo "$app/local.aot" ;;
  esac
}

# The cache only speeds the start: the JVM passes over one that is missing or out of date.
launch() {
  terminals=
  [ -t 1 ] && terminals=out
  [ -t 2 ] && [ "${TERM:-dumb}" != dumb ] && terminals="$terminals,err"
  cache=$(cache_for "$@")
  # Profiling and optimising the SDK costs more than it saves over thousands of calls. But these
  # options also halve a simulation's speed, and every other command plays here, if only to forecast.
  jit=
  if [ "${1:-}" = ping ]; then
    jit="-XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining
      -XX:-C1ProfileCalls -XX:-C1ProfileBranches -XX:-C1ProfileCheckcasts
      -XX:Tier4InvocationThreshold=1000000 -XX:Tier4MinInvocationThreshold=100000
      -XX:Tier4CompileThreshold=2000000 -XX:Tier4BackEdgeThreshold=1000000"
  fi
  # shellcheck disable=SC2086
  exec "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable $jit \
    -XX:AOTCache="$cache" -Dfanfold.home="$root" -Dfanfold.launcher="$0" \
    -Dfanfold.terminals="$terminals" ${JAVA_OPTS:-} -jar "$app/fanfold.jar" "$@"
}
