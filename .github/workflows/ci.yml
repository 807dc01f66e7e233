name: CI

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: write

jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - name: Check the rules and regenerate
        run: |
          pip install --editable .
          rulebinder build --format github
      - name: Test
        run: .ci/run
      - name: Commit the output
        if: github.event_name == 'push'
        run: |
          git add --all generated rules
          if ! git diff --cached --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
            git commit --message "Regenerate the rules"
            git push
          fi
