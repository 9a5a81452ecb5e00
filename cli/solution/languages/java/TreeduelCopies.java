import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * Compiles the copies of a solution together, each with class names of its own, and leaves out those that do not
 * compile. Its arguments are the workspace, what stands before and after a copy, and javac's further arguments.
 */
public final class TreeduelCopies
{
    public static void main(String[] arguments) throws Exception
    {
        Path work = Path.of(arguments[0]), out = Files.createTempDirectory(Path.of(System.getenv("TMPDIR")), "");
        String[] copies = Files.readString(work.resolve("copies.txt")).split("\f");
        Pattern names = Pattern.compile(Pattern.compile("(?U)\\b(?:class|interface|enum|record)\\s+(\\w+)")
                                            .matcher(arguments[1] + copies[0])
                                            .results()
                                            .map(found -> found.group(1))
                                            .collect(Collectors.joining("|", "(?U)\\b(", ")\\b")));
        List<String> command = new ArrayList<>(List.of(arguments).subList(3, arguments.length));
        command.addAll(
            List.of("-d", out.toString(), "-Xmaxerrs", "99999", "-proc:none", "-XDshould-stop.ifError=FLOW"));
        for (int i = 0; i < copies.length; i++) {
            String copy = names.matcher(arguments[1] + copies[i] + arguments[2]).replaceAll("$1_" + i);
            command.add(
                Files.writeString(out.resolve(i + ".java"), copy.replace("treeduel_step", "TreeduelDriver.step"))
                    .toString());
        }
        for (var said = new ByteArrayOutputStream();
             ToolProvider.getSystemJavaCompiler().run(null, null, said, command.toArray(new String[0])) != 0;
             said.reset()) {
            var refused = Pattern.compile("(?m)^(.*/\\d+\\.java):\\d+: error").matcher(said.toString()).results();
            if (!command.removeAll(refused.map(found -> found.group(1)).collect(Collectors.toSet())))
                return;
        }
        List<String> cases = Files.readAllLines(work.resolve("cases.txt"));
        Method passes = new URLClassLoader(new URL[] {out.toUri().toURL()})
                            .loadClass("TreeduelDriver")
                            .getMethod("passes", String.class, List.class, String.class);
        OutputStream answers = new FileOutputStream("/dev/fd/4");
        answers.write('R');
        new FileInputStream("/dev/fd/3").read();
        for (int i = 0; i < copies.length; i++) {
            String holder = names.matcher(System.getenv("TREEDUEL_HOLDER")).replaceAll("$1_" + i);
            boolean passed = (Boolean)passes.invoke(null, holder, cases, System.getenv("TREEDUEL_COPIES"));
            answers.write(passed ? 't' : 'f');
            if (passed)
                break;
        }
    }
}
