#!/usr/bin/env bash
# Style, types and one-way dependencies. Needs the extras `dev` and `lint`.
set -uo pipefail
status=0
ruff check . || status=1
ruff format --check . || status=1
mypy || status=1

# import-linter reads folders, so it is given the three as they are installed.
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cp -r plausibility pyproject.toml "$tree" && cp -r rules adapters "$tree/plausibility"
(cd "$tree" && lint-imports --no-cache --no-logo) || status=1
exit $status
