name: Entries

# With pull_request, a pull request could replace this file and pass itself. This event runs the
# base branch's copy. So nothing here may run, install or cache the pull request's files, or use
# a secret.
on:
  pull_request_target:

permissions:
  contents: read

concurrency:
  group: entries-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      NUMBER: ${{ github.event.pull_request.number }}
      COMMIT: ${{ github.event.pull_request.head.sha }}
      # Only those who can push to this repository have branches in it.
      MAINTAINER: ${{ github.event.pull_request.head.repo.full_name == github.repository && 'yes' || '' }}
    steps:
      - name: Check out the base branch
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.ref }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the base branch's igibench
        run: pip install --constraint constraints.txt .
      - name: Fetch the pull request, without checking it out
        run: git fetch --no-tags --no-recurse-submodules origin "refs/pull/$NUMBER/head"
      - name: Verify its entries
        run: python .github/verify_entries.py "$COMMIT" ${MAINTAINER:+--maintainer}
