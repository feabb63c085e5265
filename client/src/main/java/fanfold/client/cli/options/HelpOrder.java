package fanfold.client.cli.options;

/** Where an option stands in a command's help. */
public final class HelpOrder {
  /** The options that all commands share come after a command's own. */
  public static final int SHARED = 1;

  private HelpOrder() {}
}
