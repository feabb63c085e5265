package fanfold.client.internal.code;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import fanfold.core.internal.CodeFingerprint;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Instruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Estimates how long a user's code takes by counting the instructions that it runs. Unlike a clock,
 * that gives the same figure every time, so a default that rests on it keeps a seed's result.
 */
public final class WorkMeter {
  /**
   * The time of one unit of counted work, as measured on the examples, Connect Four, Duel and Sushi
   * Go.
   */
  private static final double SECONDS_A_UNIT = 0.1e-9;

  // What an instruction counts for, where it is more than 1. The JDK's own work is not counted, so
  // a call into it counts for what such calls usually take.
  private static final int BRANCH = 6;
  private static final int ALLOCATION = 80;
  private static final int SIMPLE_CALL = 25;
  private static final int BULK_CALL = 300;
  private static final String BULK_OWNERS =
      "java/(util/(stream/.*|regex/.*|Collections|Arrays|Tree.*)|lang/String(Builder)?|math/.*)";
  private static final String BULK_METHODS = ".*All|copyOf|sort|removeIf|stream|toArray|clone";

  private static final ThreadLocal<long[]> UNITS = ThreadLocal.withInitial(() -> new long[1]);

  private WorkMeter() {}

  /** Counted code calls this. */
  public static void count(int units) {
    UNITS.get()[0] += units;
  }

  /** The time that this thread has spent in counted code, on a usual core. */
  public static double seconds() {
    return UNITS.get()[0] * SECONDS_A_UNIT;
  }

  /**
   * A new instance of a class, loaded anew so that it and all beside it are counted. It is empty if
   * the class has no public constructor without arguments.
   */
  public static Optional<Object> countedInstanceOf(Class<?> type) {
    try {
      return Optional.of(new Loader(type).loadClass(type.getName()).getConstructor().newInstance());
    } catch (ReflectiveOperationException _) {
      return Optional.empty();
    }
  }

  /**
   * Loads what came from the same jar or folder as one class, and leaves the rest to its loader.
   */
  private static final class Loader extends ClassLoader {
    private final Path source;
    private final ClassFile classFiles;

    Loader(Class<?> member) {
      super(member.getClassLoader());
      source = CodeFingerprint.sourceOf(member);
      classFiles =
          ClassFile.of(
              ClassFile.ClassHierarchyResolverOption.of(
                  ClassHierarchyResolver.ofClassLoading(getParent())));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.equals(WorkMeter.class.getName())) {
        return WorkMeter.class;
      }
      Class<?> known = findLoadedClass(name);
      Class<?> original = known != null ? known : getParent().loadClass(name);
      if (known != null
          || name.startsWith("fanfold.core.")
          || original.getModule().isNamed()
          || !CodeFingerprint.sourceOf(original).equals(source)) {
        return original;
      }
      try (InputStream file =
          original.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
        byte[] bytes = counted(file.readAllBytes());
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }

    private byte[] counted(byte[] original) {
      try {
        return classFiles.transformClass(
            classFiles.parse(original),
            ClassTransform.transformingMethodBodies(CodeTransform.ofStateful(Counter::new)));
      } catch (IllegalArgumentException _) {
        // A method near the JVM's limit of size has no room for the counts.
        return original;
      }
    }
  }

  /** Counts each straight run of instructions at its end. */
  private static final class Counter implements CodeTransform {
    private int pending;

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
      boolean leaves = element instanceof BranchInstruction || element instanceof ReturnInstruction;
      if (element instanceof Instruction instruction) {
        pending += unitsOf(instruction);
      }
      if (pending > 0 && (leaves || element instanceof LabelTarget)) {
        code.loadConstant(pending)
            .invokestatic(
                ClassDesc.of(WorkMeter.class.getName()),
                "count",
                MethodTypeDesc.of(CD_void, CD_int));
        pending = 0;
      }
      code.with(element);
    }

    private static int unitsOf(Instruction instruction) {
      return switch (instruction) {
        case BranchInstruction _ -> BRANCH;
        case NewObjectInstruction _,
            NewPrimitiveArrayInstruction _,
            NewReferenceArrayInstruction _ ->
            ALLOCATION;
        case InvokeDynamicInstruction _ -> ALLOCATION;
        case InvokeInstruction call when call.owner().asInternalName().matches("java/.*|\\[.*") ->
            call.owner().asInternalName().matches(BULK_OWNERS)
                    || call.name().stringValue().matches(BULK_METHODS)
                ? BULK_CALL
                : SIMPLE_CALL;
        default -> 1;
      };
    }
  }
}
