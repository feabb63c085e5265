# shellcheck shell=sh disable=SC2034
# Sourced by an installed copy's scripts that practise without AWS: says where things are.
root=$(dirname "$(dirname "$(readlink -f "$0")")")
lib="$root/app"
pins="$root/app/python"
loopback="$root/app/fanfold-loopback.jar"
launcher="$root/bin/fanfold"
needed=java
. "$lib/jdk.sh"
. "$lib/offline.sh"
