"""Uses each file of `make release` as one who downloaded it would: in a folder far from the checkout."""
import html
import os
import platform
import re
import shutil
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "command"))
from common import EXAMPLE, ROOT, CommandTest  # noqa: E402

VERSION = re.search(r'TD_VERSION "(.*)"', (ROOT / "include/treeduel/treeduel.h").read_text())[1]
LICENCE = (ROOT / "LICENSE").read_text()
CHANGELOG = (ROOT / "CHANGELOG.md").read_text()
PAGES = ["treeduel.html", "treeduel-python.html"]
SOURCE = f"treeduel-{VERSION}"
LINUX = f"{SOURCE}-linux-{platform.machine()}"


class Release(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "build/release", self.folder, dirs_exist_ok=True)
        [self.deb] = self.folder.glob(f"treeduel_{VERSION}_*.deb")

    def check_command(self, command):
        """Runs it with no PATH, so that no compiler is found."""
        bare = {"PATH": "/nowhere", "LC_ALL": "C.UTF-8"}
        self.assertEqual(self.call(command, "--version", env=bare).stdout, f"treeduel {VERSION}\n")
        self.assertEqual(self.call(command, "solve", EXAMPLE, 11, 3, env=bare).stdout, "true\n")
        self.assertIn("蓝方获胜", self.call(command, "explain", EXAMPLE, 11, 3, "--lang=zh", env=bare).stdout)
        self.call(command, "gen", "--package", "duel", env=bare)
        self.call(command, "validate", "duel/data", env=bare)
        self.call(command, "test", ROOT / "tests/solutions/right.py")
        linked = self.call("readelf", "--dynamic", command).stdout
        self.assertEqual(set(re.findall(r"\[lib(\w+)\.so", linked)) - {"m", "pthread"}, {"c"})
        self.assertNotRegex(linked, "RPATH|RUNPATH")

    def test_the_checksums_cover_every_file(self):
        files = sorted([*PAGES, f"{SOURCE}.tar.gz", f"{LINUX}.tar.gz", self.deb.name])
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["SHA256SUMS", *files])
        checked = self.call("sha256sum", "--check", "SHA256SUMS").stdout
        self.assertEqual(sorted(checked.splitlines()), [f"{name}: OK" for name in files])

    def test_the_linux_command(self):
        self.call("tar", "-xzf", f"{LINUX}.tar.gz")
        self.assertEqual((self.folder / LINUX / "LICENSE").read_text(), LICENCE)
        self.assertEqual(*(re.findall(r"(?m)^#.*", text)
                           for text in ((self.folder / LINUX / "CHANGELOG.md").read_text(), CHANGELOG)))
        self.assertTrue((self.folder / LINUX / "share/man/man1/treeduel.1").exists())
        self.check_command((self.folder / LINUX / "bin/treeduel").rename(self.folder / "alone"))

    def test_the_linux_manual_has_no_dead_link(self):
        self.call("tar", "-xzf", f"{LINUX}.tar.gz")
        links = [page.parent / target for page in (self.folder / LINUX).rglob("*.md")
                 for target in re.findall(r"\]\((?!https?:)([^)#\s]+)[^)\s]*\)", page.read_text())]
        self.assertGreater(len(links), 50)
        self.assertEqual([link for link in links if not link.exists()], [])

    def test_the_source_is_the_archive_that_test_shipping_builds(self):
        self.call("tar", "-xzf", f"{SOURCE}.tar.gz")
        self.assertEqual((self.folder / SOURCE / "LICENSE").read_text(), LICENCE)
        self.assertEqual((self.folder / SOURCE / "CHANGELOG.md").read_text(), CHANGELOG)
        self.assertIn(f"\n## {VERSION}\n", CHANGELOG)

    def test_lintian_finds_no_fault(self):
        if not (ROOT / ".git").exists() and "MAINTAINER" not in os.environ:
            self.skipTest("outside a git checkout the package has an address only if MAINTAINER gives one")
        self.assertEqual(self.call("lintian", "--fail-on", "error,warning", self.deb).stdout, "")

    def test_the_deb_installs_and_leaves_nothing(self):
        root = self.folder / "root"
        (self.folder / "root/var/lib/dpkg/updates").mkdir(parents=True)
        self.write("root/var/lib/dpkg/status", "")
        self.assertRegex(self.call("dpkg-deb", "--field", self.deb, "Depends").stdout, r"^libc6 \(>= [\d.]+\)$")
        self.assertEqual(self.call("dpkg-deb", "--field", self.deb, "Recommends").stdout,
                         "bubblewrap, libarchive-tools\n")
        dpkg = ["dpkg", f"--root={root}", f"--log={self.folder}/log", "--force-not-root,bad-path,depends"]  # no libc6
        self.call(*dpkg, "--install", self.deb)
        self.assertEqual((root / "usr/share/doc/treeduel/copyright").read_text(), LICENCE)
        self.assertEqual((root / "usr/share/doc/treeduel/CHANGELOG.md").read_text(), CHANGELOG)
        [completion] = root.rglob("_treeduel")
        self.assertIn(f"/{completion.parent.relative_to(root)}", self.call("zsh", "-fc", "echo $fpath").stdout.split())
        self.check_command(root / "usr/bin/treeduel")
        [libraries] = root.glob("usr/lib/*")
        self.call("sh", "-c", 'cc "$0" $(pkg-config --cflags --libs treeduel)', ROOT / "examples/solve.c",
                  env={"PKG_CONFIG_PATH": f"{libraries}/pkgconfig"})
        self.assertIn("true: reply 1", self.call("./a.out", env={"LD_LIBRARY_PATH": str(libraries)}).stdout)
        self.call(*dpkg, "--remove", "treeduel")
        self.assertEqual([path.name for path in root.iterdir()], ["var"])

    def test_each_page_solves_a_case_alone(self):
        for page in PAGES:
            with self.subTest(page):
                alone = self.write(f"{page}.only/renamed.html", (self.folder / page).read_bytes())
                self.assertEqual(self.call("node", Path(__file__).with_name("open.mjs"), alone).stdout, "5 nodes\n")

    def test_each_page_holds_its_licences(self):
        for page, others in zip(PAGES, [["wasi-libc"], ["wasi-libc", "Mozilla Public License", "Python Software"]]):
            words = " ".join(html.unescape((self.folder / page).read_text(encoding="utf-8")).split())
            for notice in [" ".join(LICENCE.split()), *others]:
                with self.subTest(page=page, notice=notice[:30]):
                    self.assertTrue(notice in words)


if __name__ == "__main__":
    unittest.main()
