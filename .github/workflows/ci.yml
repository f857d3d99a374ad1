# This workflow has not been run on GitHub yet. `.ci/run` itself has been run on Debian 12.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      # Without git, the checkout is a plain archive, in which `.ci/run` could not list the sources.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # Firefox will not start as root in a home folder that belongs to another user.
          HOME: /root
