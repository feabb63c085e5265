# shellcheck shell=sh disable=SC2154
# Sourced by both launchers, with JAVA_HOME set and $app the folder of fanfold.jar.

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
  # shellcheck disable=SC2086
  exec "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable \
    -XX:AOTCache="$(cache_for "$@")" -Dfanfold.launcher="$0" -Dfanfold.terminals="$terminals" \
    ${JAVA_OPTS:-} -jar "$app/fanfold.jar" "$@"
}
