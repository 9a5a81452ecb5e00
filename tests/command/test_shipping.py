"""The archive, the installed files and the exported names."""
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from common import EXAMPLE, ROOT, CommandTest

SOLVED = "true: reply 1 gives blue 8 and red 3\na perfect game: 3 1 6 2 7 4 8 9 5 10 11\n"


class Shipping(CommandTest):
    @classmethod
    def setUpClass(cls):
        """Unpacks `make dist` elsewhere, installs from there, and removes the source."""
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        runner = cls()
        runner.folder = Path(scratch.name)
        cls.archive = ROOT / re.search(r"build/\S+\.tar\.gz", runner.call("make", "dist", cwd=ROOT).stdout)[0]
        runner.call("tar", "-xzf", cls.archive)
        [source] = runner.folder.iterdir()
        cls.shipped = {str(path.relative_to(source)) for path in source.rglob("*") if path.is_file()}
        runner.call("make", "install", "PREFIX=/opt/a b", f"DESTDIR={runner.folder}/stage", cwd=source)
        shutil.rmtree(source)
        cls.prefix = (runner.folder / "stage/opt/a b").rename(runner.folder / ".local")

    def test_the_archive_holds_every_file_of_the_project(self):
        if not (ROOT / ".git").exists():
            self.skipTest("this is no git checkout")
        self.assertEqual(set(self.call("git", "ls-files", cwd=ROOT).stdout.splitlines()) - self.shipped, set())

    def test_the_command_runs(self):
        self.assertEqual(self.call(self.prefix / "bin/treeduel", "solve", EXAMPLE, 11, 3).stdout, "true\n")
        self.call(self.prefix / "bin/treeduel", "test", ROOT / "tests/solutions/right.py")

    def test_the_licence_and_the_changelog_are_installed(self):
        for name, installed in [("LICENSE", "copyright"), ("CHANGELOG.md", "CHANGELOG.md")]:
            self.assertEqual((self.prefix / "share/doc/treeduel" / installed).read_bytes(), (ROOT / name).read_bytes())

    def test_c_and_cpp_link_by_pkg_config(self):
        env = {"PKG_CONFIG_PATH": f"{self.prefix}/lib/pkgconfig"}
        flags = self.call("pkg-config", "--cflags", "--libs", "treeduel", env=env).stdout.split()
        for compiler in (["cc", "-std=c11"], ["cc", "-static"], ["c++", "-x", "c++"]):
            self.call(*compiler, "-Wall", "-Wpedantic", "-Werror", ROOT / "examples/solve.c", *flags, "-o", "solve")
            self.assertEqual(self.call("./solve").stdout, SOLVED)

    def test_a_program_from_the_manual_of_1_2_builds_and_runs_unchanged(self):
        self.call("sh", "-c", 'cc -std=c11 -Wall -Wextra -Werror "$0" $(pkg-config --cflags --libs treeduel)',
                  ROOT / "tests/stored/program-1.2.c", env={"PKG_CONFIG_PATH": f"{self.prefix}/lib/pkgconfig"})
        self.assertEqual(self.call("./a.out").stdout, (ROOT / "tests/stored/program-1.2.txt").read_text())

    def test_a_program_starts_where_only_the_library_is_shipped(self):
        self.call("cmake", "--install", ROOT / "build", "--prefix", "here")
        self.call("sh", "-c", 'cc "$0" $(pkg-config --cflags --libs treeduel)', ROOT / "examples/solve.c",
                  env={"PKG_CONFIG_PATH": f"{self.folder}/here/lib/pkgconfig"})
        shutil.rmtree(self.folder / "here/lib/pkgconfig")
        self.assertEqual(self.call("./a.out").stdout, SOLVED)

    def test_no_standard_is_named_where_that_would_hide_signals(self):
        self.call("cmake", "-S", ROOT, "-B", "b", "-DCMAKE_SYSTEM_NAME=FreeBSD", "-DCMAKE_BUILD_TYPE=Debug",
                  "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        commands = (self.folder / "b/compile_commands.json").read_text()
        self.assertIn("screen.c", commands)
        self.assertNotRegex(commands, "_XOPEN_SOURCE|_POSIX_C_SOURCE")

    def test_the_documented_steps_build_a_program_that_starts(self):
        steps = re.search(r"(?ms)^```shell\n(.*?)^```", (ROOT / "docs/library.md").read_text())[1]
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        self.assertEqual(self.call("sh", "-ec", steps, env={"HOME": str(self.prefix.parent)}).stdout, SOLVED)

    def test_the_example_of_shrinking(self):
        self.call("cc", ROOT / "examples/shrink.c", f"-I{self.prefix}/include", self.prefix / "lib/libtreeduel.a")
        self.assertEqual(self.call("./a.out").stdout,
                         "wrong on secret/small-parent-over-half\n[2,null,3,1] with x = 1\n")

    def test_the_examples_of_streams_and_pointers(self):
        for name in ("streams", "tree_nodes"):
            self.call("cc", "-Wall", "-Wextra", "-Werror", "-fsanitize=address", ROOT / f"examples/{name}.c",
                      f"-I{self.prefix}/include", self.prefix / "lib/libtreeduel.a", "-o", name)
        cases = f"{EXAMPLE} 11 3\n[1,2,3] 3 1\n"
        self.assertEqual(self.call("./streams", stdin=cases).stdout,
                         self.treeduel("solve", "--json", stdin=cases).stdout)
        self.assertRegex(self.call("./streams", stdin="[1,2,2] 3 1", code=1).stderr, r"^1:6: .*2")
        with open("/dev/full", "w") as full:
            self.call("./streams", stdin=cases, stdout=full, code=1)
        self.assertEqual(self.call("./tree_nodes").stdout, "in order: 4 2 5 1 3 6\n")

    def test_fetch_content_brings_the_library_alone(self):
        snippet = re.search(r"(?ms)^```cmake\n(.*?)^```", (ROOT / "docs/library.md").read_text())[1]
        self.write("CMakeLists.txt", snippet + "install(TARGETS solve)\n")
        shutil.copy(ROOT / "examples/solve.c", self.folder)
        shutil.copy(self.archive, self.folder / "treeduel.tar.gz")
        self.call("cmake", "-S", ".", "-B", "b")
        self.call("cmake", "--build", "b")
        self.call("cmake", "--install", "b", "--prefix", "out")
        self.assertEqual([path.name for path in self.folder.glob("out/**/*") if path.is_file()], ["solve"])
        self.assertEqual(self.call("out/bin/solve").stdout, SOLVED)
        command = self.folder / "b/_deps/treeduel-build/treeduel"
        self.assertFalse(command.exists())
        self.call("cmake", "-S", ".", "-B", "b", "-DTREEDUEL_COMMAND=ON")
        self.call("cmake", "--build", "b")
        self.assertEqual(self.call(command, "solve", EXAMPLE, 11, 3).stdout, "true\n")

    def test_it_leaves_the_names_and_folders_of_an_outer_project_alone(self):
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.16)
            project(user C)
            if(WITH)
              add_subdirectory("{ROOT}" treeduel)
              get_directory_property(targets DIRECTORY "{ROOT}" BUILDSYSTEM_TARGETS)
              message("${{targets}}")
            endif()
            include(GNUInstallDirs)
            file(WRITE "${{CMAKE_BINARY_DIR}}/libdir" "${{CMAKE_INSTALL_LIBDIR}}")""")
        configure = ["cmake", "-S", ".", "-DCMAKE_INSTALL_PREFIX=/usr", "-DCMAKE_BUILD_TYPE=Release", "-B"]
        self.call(*configure, "without")
        names = self.call(*configure, "with", "-DWITH=ON", "-DTREEDUEL_COMMAND=ON", "-DTREEDUEL_INSTALL=ON").stderr
        names = names.strip().split(";") + [name for path in ROOT.glob("cmake/*.cmake") for name in
                                            re.findall(r"(?m)^(?:function|macro)\((\w+)", path.read_text())]
        self.assertIn("treeduel_command", names)
        self.assertEqual([name for name in names if not name.startswith("treeduel")], [])
        self.assertEqual((self.folder / "with/libdir").read_text(), (self.folder / "without/libdir").read_text())

    def test_a_program_links_by_find_package(self):
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.16)
            project(user C)
            find_package(treeduel 1 REQUIRED)
            add_executable(solve "{ROOT}/examples/solve.c")
            target_link_libraries(solve treeduel::treeduel)""")
        self.call("cmake", "-S", ".", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.call("cmake", "--build", "b")
        self.assertEqual(self.call("b/solve").stdout, SOLVED)

    def test_the_exported_names_are_the_promised_ones(self):
        def names(*options):
            return sorted(line.split()[2] for line in self.call("nm", "--defined-only", *options).stdout.splitlines()
                          if len(line.split()) == 3)
        shared = self.prefix / "lib/libtreeduel.so"
        declared = re.findall(r"(?m)^TD_API [^(]*\b(td_\w+)\(", (ROOT / "include/treeduel/treeduel.h").read_text())
        self.assertEqual(sorted(names("-D", shared)), sorted(declared))
        self.assertEqual([name for name in names("-g", shared.with_suffix(".a")) if not name.startswith("td_")], [])
        self.assertIn("soname: [libtreeduel.so.2]", self.call("readelf", "-d", shared).stdout)

    def test_the_man_page_has_every_option(self):
        done = self.call("groff", "-man", "-ww", "-Tascii", "-P-cbou", self.prefix / "share/man/man1/treeduel.1")
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r"LC_MESSAGES.*\n.*language")
        self.assertIn("TREEDUEL_TOOLS", done.stdout)
        for command in re.findall(r"(?m)^  (\w+)  ", self.treeduel("--help").stdout):
            for option in re.findall(r"--[a-z-]+", self.treeduel(command, "--help").stdout):
                self.assertIn(option, done.stdout)

    def test_completions(self):
        share = self.prefix / "share"
        drivers = sorted(path.parent.name for path in ROOT.glob("cli/solution/languages/*/build.sh"))
        bash = 'source "$0"; COMP_WORDS=(treeduel $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); ' \
               '_treeduel; echo "${COMPREPLY[@]}"'

        def in_bash(line):
            return sorted(self.call("bash", "-c", bash, share / "bash-completion/completions/treeduel", line)
                          .stdout.split())
        for line, wanted in [("so", ["solve"]), ("gen --s", ["--seed", "--shape", "--suite"]),
                             ("draw --format s", ["svg"]), ("explain --lang t", ["th"]),
                             ("test --language ja", ["java", "javascript"]),
                             ("gen --shape=co", ["--shape=comb", "--shape=complete"])]:
            self.assertEqual(in_bash(line), wanted)
            said = self.call("fish", "-c", f"source $argv[1]; complete -C 'treeduel {line}'",
                             share / "fish/vendor_completions.d/treeduel.fish", env={"HOME": str(self.folder)}).stdout
            self.assertEqual(sorted(row.split("\t")[0] for row in said.splitlines()), wanted)
        self.assertEqual(in_bash("gen --shape = co"), ["comb", "complete"])
        self.assertEqual(in_bash("test --language ="), drivers)
        zsh = '_arguments() { print -l -- "$@" }; words=(treeduel draw -); CURRENT=3; source "$0"'
        said = self.call("zsh", "-fc", zsh, share / "zsh/site-functions/_treeduel").stdout
        self.assertRegex(said, r"--format=\[.*\]:format:\(text svg dot\)")
        self.assertRegex(said, r"--lang=\[.*\]:lang:\(en .*th")


if __name__ == "__main__":
    unittest.main()
