# shellcheck shell=sh disable=SC2154
# Sourced with $pins set to the folder of the pinned requirements. Installs Python programs into
# cached virtual environments.

python_cache="${XDG_CACHE_HOME:-$HOME/.cache}/fanfold"
# Compiled files go to the cache, and only those that get used are compiled.
export PYTHONPYCACHEPREFIX="$python_cache/bytecode"

# Prints the path of a Python for which the pinned packages are built.
find_python() {
  for python in "${FANFOLD_PYTHON:-}" python3.12 python3.13 python3 \
    "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.1[23]*/bin/python "$python_cache/python/bin/python"; do
    "$python" -c 'import sys, ensurepip; assert (3, 12) <= sys.version_info < (3, 14); print(sys.executable)' \
      2>/dev/null && return
  done
  echo "fanfold: Python 3.12 or 3.13 is needed, with its venv module (on Debian or Ubuntu: python3.12-venv)." \
    "Install it, or point FANFOLD_PYTHON at yours." >&2
  return 1
}

# Prints the folder of the environment for $pins/NAME.txt, and installs it the first time.
environment_for() {
  folder="$python_cache/$1-$(cksum <"$pins/$1.txt" | cut -d' ' -f1)"
  if [ ! -f "$folder/installed" ] || [ ! -x "$folder/bin/python" ]; then
    python=$(find_python) || return 1
    mkdir -p "$python_cache"
    # The lock is a symbolic link to its holder's PID.
    until ln -s "$$" "$folder.lock" 2>/dev/null; do
      holder=$(readlink "$folder.lock") && ! kill -0 "$holder" 2>/dev/null && rm -f "$folder.lock"
      sleep 1
    done
    if [ ! -f "$folder/installed" ] || [ ! -x "$folder/bin/python" ]; then
      echo "fanfold: installing $1 into $folder, once" >&2
      "$python" -m venv --clear "$folder" >&2 &&
        "$folder/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile --no-deps \
          --requirement "$pins/$1.txt" >&2 &&
        touch "$folder/installed"
    fi
    rm -f "$folder.lock"
    [ -f "$folder/installed" ] || { echo "fanfold: pip could not install $1" >&2; return 1; }
  fi
  echo "$folder"
}

# Puts the pinned SAM CLI first on the PATH, without the rest of its environment.
use_pinned_sam() {
  sam=$(environment_for sam) || exit 1
  mkdir -p "$sam/only-sam"
  [ -e "$sam/only-sam/sam" ] || ln -sf ../bin/sam "$sam/only-sam/sam"
  PATH="$sam/only-sam:$PATH"
}
