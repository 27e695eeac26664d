#!/bin/sh
# Usage: install_torch.sh BIN VERSION CPU_INDEX
# Installs PyTorch without CUDA into the environment whose programs are in BIN, if any source has it so.
set -eu
bin=$1 version=$2 cpu_index=$3

# The user may have chosen a build for their GPU.
case $("$bin/python" -c 'from importlib.metadata import version; print(version("torch"))' 2>/dev/null) in
"$version" | "$version"+*) exit 0 ;;
esac

# What torch needs comes later, with the other libraries, from the user's own index.
install() {
    "$bin/pip" install --quiet --no-compile --no-deps "$@"
}

# Only on Linux is the ordinary build the one for CUDA.
if [ "$(uname -s)" = Linux ]; then
    install "torch==$version+cpu" 2>/dev/null && exit 0
    install "torch==$version+cpu" --index-url "$cpu_index" --timeout 10 --retries 1 && exit 0
    cat >&2 <<END
warning: Neither your package index nor $cpu_index gave PyTorch's CPU build.
Installing your index's ordinary build. PyPI's brings gigabytes of CUDA libraries, and also runs without a GPU.
To avoid that, press Ctrl-C and name a mirror of the CPU index: make TORCH_INDEX=URL
END
fi
install "torch==$version"
