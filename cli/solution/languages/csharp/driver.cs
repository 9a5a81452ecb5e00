// What the judge gives a C# solution unasked.
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Numerics;
global using System.Text;

using System.Reflection;
using Microsoft.Win32.SafeHandles;

/// <summary>Feeds cases to a C# solution, by reflection, since its types may be nested or private.</summary>
internal static class TreeduelDriver
{
    private const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private static readonly bool Timed = Environment.GetEnvironmentVariable("TREEDUEL_TIMED") != null;

    /// <summary>The processor time so far. The runtime's own clock counts hundredths of a second.</summary>
    [System.Runtime.InteropServices.DllImport("libc", EntryPoint = "clock")]
    private static extern nint Microseconds();

    private static MethodInfo FindEntry()
    {
        string entry = Environment.GetEnvironmentVariable("TREEDUEL_ENTRY");
        string holder = "." + Environment.GetEnvironmentVariable("TREEDUEL_HOLDER");
        return typeof(TreeduelDriver).Assembly.GetTypes()
            .Where(type => ("." + type.FullName.Replace('+', '.')).EndsWith(holder, StringComparison.Ordinal))
            .OrderBy(type => type.FullName.Length)
            .Take(1)
            .SelectMany(type => type.GetMethods(Any))
            .Where(method => method.Name == entry && method.GetParameters().Length == 3)
            .OrderBy(method => !method.IsPublic)
            .FirstOrDefault() ?? throw new MissingMethodException($"There is no method {entry}(root, n, x).");
    }

    /// <summary>Calls the plainest constructor, with the label for a number and null for anything else.</summary>
    private static Func<int, object> Maker(Type type)
    {
        ConstructorInfo plainest =
            type.GetConstructors(Any & ~BindingFlags.Static).MinBy(it => it.GetParameters().Length);
        bool[] isNumber = plainest.GetParameters().Select(it => it.ParameterType == typeof(int)).ToArray();
        return label => plainest.Invoke(Array.ConvertAll(isNumber, number => number ? (object)label : null));
    }

    private static Action<object, object> Setter(Type node, string name)
    {
        FieldInfo field = node.GetField(name, Any | BindingFlags.IgnoreCase);
        PropertyInfo property = node.GetProperty(name, Any | BindingFlags.IgnoreCase);
        return property != null ? property.SetValue
            : field != null ? field.SetValue : throw new MissingFieldException(node.Name, name);
    }

    private static void Serve()
    {
        var cases = new StreamReader(new FileStream(new SafeFileHandle((IntPtr)3, false), FileAccess.Read));
        var answers = new FileStream(new SafeFileHandle((IntPtr)4, false), FileAccess.Write, 0);
        MethodInfo entry = FindEntry();
        Type type = entry.GetParameters()[0].ParameterType;
        Func<int, object> newNode = Maker(type), newSolution = entry.IsStatic ? _ => null : Maker(entry.ReflectedType);
        Action<object, object> val = Setter(type, "val"), left = Setter(type, "left"), right = Setter(type, "right");
        left(newNode(1), newNode(2));
        if (entry.ReflectedType.GetConstructor(Type.EmptyTypes) == null)
            newSolution(0); // what the driver cannot make shows now, and is not taken for a crash
        answers.WriteByte((byte)'R');
        for (string list; (list = cases.ReadLine()) != null;)
        {
            string[] items = list[1..^1].Split(',');
            var nodes = new List<object>();
            for (int slot = 0; slot < items.Length; slot++)
            {
                if (!int.TryParse(items[slot], out int label))
                    continue;
                nodes.Add(newNode(label));
                val(nodes[^1], label);
                if (slot > 0)
                    (slot % 2 == 1 ? left : right)(nodes[(slot - 1) / 2], nodes[^1]);
            }
            object[] arguments = { nodes[0], int.Parse(cases.ReadLine()), int.Parse(cases.ReadLine()) };
            long began = Timed ? Microseconds() : 0;
            object answer = entry.Invoke(newSolution(0), arguments);
            if (Timed)
                answers.Write(Encoding.ASCII.GetBytes($"{Microseconds() - began}"));
            answers.WriteByte((byte)(answer is true ? 't' : answer is false ? 'f' : '?'));
        }
    }

    private static void Run()
    {
        try
        {
            Serve();
        }
        catch (Exception thrown)
        {
            Exception cause = thrown.GetBaseException();
            Console.Error.WriteLine($"{cause.GetType()}: {cause.Message}");
            string[] frames = (cause.StackTrace ?? "").Split('\n');
            foreach (string frame in frames.Where(it => it.Contains("submitted.")).Take(8))
                Console.Error.WriteLine(frame.Replace(":line ", ":"));
        }
        Environment.Exit(1);
    }

    private static void Main() => new System.Threading.Thread(Run, 64 << 20).Start();
}
