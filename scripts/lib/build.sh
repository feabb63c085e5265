# shellcheck shell=sh
# Sourced with $root set to the checkout: finds a JDK, and builds the jars if the sources changed.
# shellcheck disable=SC2154
. "$root/scripts/lib/jdk.sh"

stamp="$root/client/target/built-with"

# A folder changes too when a file in it is deleted.
is_built() {
  [ -f "$stamp" ] && [ -f "$root/lambda/target/fanfold-function.jar" ] &&
    [ "$(cat "$stamp")" = "$JAVA_HOME" ] &&
    [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main "$root/client/target/fanfold.jar" \
      -newer "$stamp" 2>&1)" ]
}

build() {
  echo "fanfold: building, since the sources are new or have changed" >&2
  log="$root/target/build.log"
  if ! (cd "$root" && ./mvnw --batch-mode --quiet -Dmaven.test.skip -pl client -am package) \
    </dev/null >"$log" 2>&1; then
    cat "$log" >&2
    echo "fanfold: the build failed" >&2
    exit 1
  fi
  # One small run fills the JVM's start-up cache. Commands only start more slowly without it.
  rm -rf "$root/target/training" "$root/client/target/fanfold.aot"
  "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:AOTCacheOutput="$root/client/target/fanfold.aot" \
    -jar "$root/client/target/fanfold.jar" sushi search --games 1M --population 10 \
    --out "$root/target/training" </dev/null >>"$log" 2>&1 || true
  echo "$JAVA_HOME" >"$stamp"
}

# Commands that start together take turns. The lock is a link to its holder's process number.
build_alone() {
  lock="$root/target/build.lock"
  mkdir -p "$root/target"
  [ -w "$root/target" ] || { echo "fanfold: cannot build, as $root is read-only" >&2; exit 1; }
  until ln -s "$$" "$lock" 2>/dev/null; do
    holder=$(readlink "$lock") && ! kill -0 "$holder" 2>/dev/null && rm -f "$lock"
    sleep 1
  done
  is_built || build
  rm -f "$lock"
}

is_built || build_alone
