# shellcheck shell=sh disable=SC2154
# Sourced with $root set to the checkout: finds a JDK, and builds the jars if the sources changed.
. "$root/scripts/lib/jdk.sh"

stamp="$root/client/target/built-with"
begun="$root/target/build-begun"
log="$root/target/build.log"

# A folder changes too when a file in it is deleted.
is_built() {
  [ -f "$stamp" ] && [ -f "$root/lambda/target/fanfold-function.jar" ] &&
    [ "$(cat "$stamp")" = "$JAVA_HOME" ] &&
    [ -z "$(find "$root/client/target/fanfold.jar" -newer "$stamp" 2>&1)" ] &&
    [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$begun" 2>&1)" ]
}

build() {
  is_built && return
  echo "fanfold: building, since the sources are new or have changed" >&2
  rm -f "$stamp"
  touch "$begun"
  if ! (cd "$root" && ./mvnw --batch-mode --quiet -Dmaven.test.skip -pl client -am package) \
    </dev/null >"$log" 2>&1; then
    cat "$log" >&2
    echo "fanfold: the build failed" >&2
    exit 1
  fi
  rm -f "$root"/client/target/*.aot
  train "$root/client/target/local.aot"
  echo "$JAVA_HOME" >"$stamp"
}

# Fills the JVM's start-up cache for the jar beside it, from one small search. The cloud cache's
# search calls a loopback endpoint. Should that fail, an empty file says not to try again.
train() {
  cache=$1
  [ -e "$cache" ] && return
  scratch="$cache.draft"
  rm -rf "$scratch"
  mkdir "$scratch"
  set -- "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:AOTCacheOutput="$scratch/cache" \
    -jar "$(dirname "$cache")/fanfold.jar" sushi search --games 300k --population 10 --out "$scratch/run"
  if [ "$(basename "$cache")" = cloud.aot ]; then
    set -- "$JAVA_HOME/bin/java" -jar "$root/loopback/target/fanfold-loopback.jar" \
      --template "$root/template.yaml" --in-process "$@" --backend lambda --batches 10
  fi
  { "$@" </dev/null >>"$log" 2>&1 && mv "$scratch/cache" "$cache"; } || touch "$cache"
  rm -rf "$scratch"
}

# Commands that start together take turns. The lock is a link to its holder's process number.
alone() {
  lock="$root/target/build.lock"
  mkdir -p "$root/target"
  [ -w "$root/target" ] || { echo "fanfold: cannot build, as $root is read-only" >&2; exit 1; }
  until ln -s "$$" "$lock" 2>/dev/null; do
    holder=$(readlink "$lock") && ! kill -0 "$holder" 2>/dev/null && rm -f "$lock"
    sleep 1
  done
  "$@"
  rm -f "$lock"
}

is_built || alone build
