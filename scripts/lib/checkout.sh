# shellcheck shell=sh disable=SC2034
# Sourced by the checkout's scripts that practise without AWS: builds, and says where things are.
root=$(dirname "$(dirname "$(readlink -f "$0")")")
lib="$root/scripts/lib"
pins="$root/scripts/python"
loopback="$root/loopback/target/fanfold-loopback.jar"
launcher="$root/fanfold"
. "$lib/build.sh"
. "$lib/offline.sh"
