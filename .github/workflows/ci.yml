# Checks every push. A tag such as v2.0.0 also publishes the release's files and hosts the two pages.
name: ci
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        target: [lint, portability, test, test-pages, test-release, test-languages] # those of .ci/run
    runs-on: ubuntu-latest
    container:
      image: debian:12 # the system that scripts/need installs for
      # Docker's defaults forbid the namespaces that grade's sandbox needs, and reap no orphaned process.
      options: --privileged --init
    env:
      HOME: /root # The runner's belongs to another user, and Firefox refuses to start in that.
      LANG: C.UTF-8 # The image sets none, and some tests have names beyond ASCII.
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v7
      - run: git config --system --add safe.directory "$PWD"
      - if: matrix.target == 'test-languages'
        uses: mamba-org/setup-micromamba@v3
      - run: make demo ${{ matrix.target }}
      - if: matrix.target == 'test-release'
        uses: actions/upload-artifact@v7
        with: {name: release, path: build/release}

  publish:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions: {contents: write, pages: write, id-token: write}
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v8
        with: {name: release, path: release}
      - name: Take the notes from the changelog, which fails unless the tag names this version
        run: |
          version=${GITHUB_REF_NAME#v}
          tar -xzOf "release/treeduel-$version.tar.gz" "treeduel-$version/CHANGELOG.md" |
            awk -v version="$version" '/^## / { wanted = $2 == version; next } wanted' >notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir site && cp release/*.html site && cp site/treeduel.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with: {path: site}
      - uses: actions/deploy-pages@v5
