# shellcheck shell=sh disable=SC2154
# Sourced with $root set to the checkout: finds a JDK, and builds the jars if the sources changed.
. "$root/scripts/lib/jdk.sh"
. "$root/scripts/lib/startup-cache.sh"

stamp="$root/client/target/built-with"
begun="$root/target/build-begun"
log="$root/target/build.log"

# Folders are compared too, because deleting a file changes only its folder's time.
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
  if ! (cd "$root" && ./mvnw --batch-mode --quiet -Dquick -Dmaven.test.skip -pl client -am package) \
    </dev/null >"$log" 2>&1; then
    cat "$log" >&2
    echo "fanfold: the build failed" >&2
    exit 1
  fi
  rm -f "$root"/client/target/*.aot
  make_startup_cache "$root/client/target/local.aot"
  echo "$JAVA_HOME" >"$stamp"
}

# Runs a command while no other launcher builds. The lock is a symbolic link to its holder's PID.
with_lock() {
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

is_built || with_lock build
