name: Tests

on:
  push:
    branches: [main]
  pull_request:
    # A new entry makes leaderboard/ stale until a maintainer takes it in. Entries checks those.
    paths-ignore: ["submissions/*/**"]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make test
