#!/usr/bin/env bash
# The wheel on the oldest Python and NumPy, and a git URL on the newest, outside the checkout.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset PYTHONPATH NUMBA_CACHE_DIR

# A repository of the files as they stand, without what earlier builds have left.
mkdir "$work/checkout" "$work/elsewhere"
cp -r .gitignore LICENSE README.md pyproject.toml plausibility rules adapters benchmarks tests "$work/checkout"
cd "$work/checkout"
git init --quiet && git add --all && git clean --quiet -dfX
git -c user.name=ci -c user.email=ci@localhost commit --quiet --message "As it stands"
git ls-files plausibility rules adapters | sed -E 's,^(rules|adapters)/,plausibility/&,' | sort >"$work/sources"
cp -r tests "$work/elsewhere"

# make_venv VERSION: a venv in $work/VERSION, on conda-forge's Python if this machine has none.
make_venv() {
    local python=python$1
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        micromamba create --quiet --yes --prefix "$work/python$1" --channel conda-forge "python=$1"
        python=$work/python$1/bin/python
    fi
    "$python" -m venv "$work/$1"
}

# try VERSION NUMPY SOURCE
try() (
    source "$work/$1/bin/activate"
    cd "$work/elsewhere"
    pip install --quiet --no-compile "numpy==$2.*" "plausibility @ $3"
    python -c 'import sys, numpy; print("Python", sys.version.split()[0], "NumPy", numpy.__version__)'
    # Every source file is installed, and nothing else is: no arena, no tests.
    pip show --files plausibility | sed -n '/^Files:/,$ s/^  //p' |
        grep -Ev '\.dist-info/|/bin/plausibility$' | sort | diff "$work/sources" -
    plausibility demo --out "clips$1" --jobs 1 | tail -n 3
    plausibility check "clips$1/1-hidden" --report "report$1.html"
    test -s "report$1.html"
    # Started in the checkout, Python finds the core there, and the rest where it is installed.
    (cd "$work/checkout" && python -c 'import plausibility.rules.gravity, plausibility.adapters.cli')
    pip install --quiet --no-compile "numpy==$2.*" "plausibility[testing]" hypothesis
    pytest -q --import-mode=importlib -o pythonpath=tests --rootdir . --tb=short tests/core ||
        touch "$work/failed"
)

make_venv 3.10
make_venv 3.13
"$work/3.13/bin/pip" wheel --quiet --no-deps --wheel-dir "$work/dist" .
try 3.10 1.24 "file://$(echo "$work"/dist/*.whl)"
try 3.13 2 "git+file://$work/checkout"

# Nowhere to keep compiled code. Permissions do not stop root, so files stand in the folders' way.
cd "$work/elsewhere"
package=$(echo "$work"/3.13/lib/python3.13/site-packages/plausibility)
find "$package" -name __pycache__ -prune -exec rm -r {} +
find "$package" -name __init__.py -execdir touch __pycache__ \;
HOME=/dev/null XDG_CACHE_HOME=/dev/null "$work/3.13/bin/python" -W error::UserWarning -c \
    'from plausibility import Reasoner; Reasoner().warm_up(); print("Warmed up read-only.")'
test ! -e "$work/failed"
