name: Test, and publish to GitHub Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04 # it comes with Chrome, Firefox and geckodriver
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install WebKit and the fonts that the tests measure
        run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver xvfb xauth dbus-x11 fonts-liberation fonts-droid-fallback
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  publish:
    needs: test
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
