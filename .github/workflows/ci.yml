# Checks every push. A tag such as v1.2.0 also publishes the release's files and hosts the two pages.
name: ci
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12 # the system that scripts/need installs for
      options: --privileged # Docker's defaults forbid the namespaces that the tests of grade's sandbox need
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with: {name: release, path: build/release}

  publish:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions: {contents: write, pages: write, id-token: write}
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with: {name: release, path: release}
      - name: Check that the tag names this version
        run: test -f "release/treeduel-${GITHUB_REF_NAME#v}.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir site && cp release/*.html site && cp site/treeduel.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with: {path: site}
      - uses: actions/deploy-pages@v4
