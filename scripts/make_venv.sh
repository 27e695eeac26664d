#!/bin/sh
# Usage: make_venv.sh [--check] FOLDER [PYTHON]
# Makes FOLDER a virtual environment of a Python that Monosashi runs on, unless it is one already.
# With --check, only the exit status says whether it is.
set -eu

# As requires-python in pyproject.toml.
VERSIONS="3.11 3.12 3.13"
ADVICE="Install Python 3.11, 3.12 or 3.13 with its venv module (on Debian and Ubuntu, a package such as
python3.12-venv). If it is not on PATH, name it: make PYTHON=/path/to/python3.12"

# Prints the version of the Python given, if it will do.
usable() {
    version=$("$@" -c 'import sys, ensurepip; print("%d.%d" % sys.version_info[:2])' 2>/dev/null) || return 1
    case " $VERSIONS " in *" $version "*) echo "$version" ;; *) return 1 ;; esac
}

fail() {
    echo "error: $*" >&2
    exit 1
}

is_check=false
if [ "$1" = --check ]; then
    is_check=true
    shift
fi
folder=$1
shift

if present=$(usable "$folder/bin/python") && { [ $# -eq 0 ] || [ "$present" = "$(usable "$@")" ]; }; then
    # An environment made by uv has no pip.
    $is_check || [ -e "$folder/bin/pip" ] || "$folder/bin/python" -m ensurepip --default-pip
    exit 0
fi
if $is_check; then
    exit 1
fi

if [ $# -gt 0 ]; then
    usable "$@" >/dev/null || fail "Monosashi does not run on PYTHON=$*. $ADVICE"
else
    for suffix in 3 $VERSIONS ""; do
        if usable "python$suffix" >/dev/null; then
            set -- "python$suffix"
            break
        fi
    done
    [ $# -gt 0 ] || fail "Found no Python that Monosashi runs on. $ADVICE"
fi

if [ -n "$(ls -A "$folder" 2>/dev/null)" ]; then
    [ -e "$folder/pyvenv.cfg" ] && { [ -e "$folder/.made" ] || [ -e "$folder/.installed" ]; } ||
        fail "$folder is not an environment of $*, and make did not set it up. Delete it, or use make VENV=FOLDER."
    echo "$folder has another Python, so it is made again with $*."
fi
"$@" -m venv --clear "$folder"
touch "$folder/.made"
