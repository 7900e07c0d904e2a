#!/usr/bin/env bash
# The ResNet likeness with its real weights. Torch is kept out of the project's environment.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
pip install --quiet --no-compile --target "$work" torch==2.13.0 safetensors huggingface_hub
export PYTHONPATH=$work
python -c 'import torch'
python -m pytest -q tests/robots/test_embeddings.py
