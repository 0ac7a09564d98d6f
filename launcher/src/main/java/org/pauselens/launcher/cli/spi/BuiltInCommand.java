package org.pauselens.launcher.cli.spi;

/** A command with a fixed name, operands and summary. */
public abstract class BuiltInCommand implements Command {
    private final String name;
    private final String operands;
    private final String summary;

    protected BuiltInCommand(String name, String operands, String summary) {
        this.name = name;
        this.operands = operands;
        this.summary = summary;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String operands() {
        return operands;
    }

    @Override
    public final String summary() {
        return summary;
    }
}
