package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pauselens.testsupport.PluginPair.base;
import static org.pauselens.testsupport.PluginPair.top;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.testsupport.JarBuilder;

/** What happens to a plugin when one that it requires comes, changes or goes. */
@Timeout(120)
class PluginRefreshTest extends HostFixture {
    private final List<String> events = new CopyOnWriteArrayList<>();
    private JarBuilder base;
    private Path baseJar;

    @BeforeEach
    void writeBoth() throws IOException {
        hear(events::add);
        base = base("1.0", activatorIn("base"), "base.Base.text()").source(telling("base"));
        baseJar = base.writeTo(folder.resolve("base.jar"));
        top("2.0", baseJar, activatorIn("top"), "\"on \" + base.Base.text()")
                .source(telling("top"))
                .writeTo(folder.resolve("a-top.jar"));
    }

    @Test
    void startsInDependencyOrderAndStopsInReverse() throws Exception {
        host.installAll(folder);
        Lease lease = host.lease();
        host.close();
        assertThat(events).containsExactly("start base 1.0", "start top 1.0");

        lease.close();
        assertThat(events).endsWith("stop top 1.0", "stop base 1.0").hasSize(4);
    }

    @Test
    void startingADependentStartsItsDependency() throws Exception {
        host.install(baseJar);

        started(folder.resolve("a-top.jar"));

        assertThat(events).containsExactly("start base 1.0", "start top 1.0");
    }

    @Test
    void anUpdateRefreshesDependentsAndFreesTheOldLoaders() throws Exception {
        host.installAll(folder);
        List<WeakReference<ClassLoader>> old = List.of(loaderOf("base"), loaderOf("top"));
        events.clear();

        base.entry("base/text.txt", "new").writeTo(baseJar);
        plugin("base").update();

        assertThat(events).containsExactly("start base new", "start top new", "stop top 1.0", "stop base 1.0");
        assertThat(described("top")).contains("on new");
        assertThat(host.findLeaks()).isEmpty();
        assertThat(old).allMatch(loader -> loader.refersTo(null));
    }

    @Test
    void updatingADependentLeavesItsDependencyAlone() throws Exception {
        host.installAll(folder);
        events.clear();

        plugin("a-top").update();

        assertThat(events).containsExactly("start top 1.0", "stop top 1.0");
        assertThat(host.findLeaks()).isEmpty();
    }

    @Test
    void anUpdateThatADependentFailsOnLeavesAllAsTheyWere() throws Exception {
        host.installAll(folder);
        events.clear();

        base.entry("base/text.txt", "bad for top").writeTo(baseJar);
        assertThatThrownBy(plugin("base")::update).hasMessageContainingAll("a-top fails with it", "refused");
        base("2.0").writeTo(baseJar);
        assertThatThrownBy(plugin("base")::update)
                .hasMessageContainingAll("a-top 2.0 requires the module base 1.0", "has 2.0");

        assertThat(events).containsExactly("start base bad for top", "stop base bad for top");
        assertThat(described("base")).contains("1.0");
        assertThat(described("top")).contains("on 1.0");
        assertThat(failures()).isEmpty();
        assertThat(host.findLeaks()).isEmpty();
    }

    @Test
    void aDependentStopsWithItsDependencyAndReturnsWithIt() throws Exception {
        FolderWatch watch = follow(folder);
        events.clear();

        Files.delete(baseJar);
        settle(watch);
        assertThat(events).containsExactly("stop top 1.0", "stop base 1.0");
        assertThat(plugin("a-top").state()).isEqualTo(State.FAILED);
        assertThat(failures()).singleElement().asString().contains("a-top 2.0 requires the module base 1.0", "missing");
        assertThat(host.findLeaks()).isEmpty();

        base("1.1").writeTo(folder.resolve("base-1.1.jar"));
        settle(watch);
        assertThat(described("top")).contains("on 1.1");
        assertThat(failures()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aNewMajorVersionIsTakenTogetherWithItsDependents(boolean atOnce) throws Exception {
        FolderWatch watch = follow(folder);

        base("2.0").writeTo(baseJar);
        if (!atOnce) {
            settle(watch);
            assertThat(described("top")).contains("on 1.0");
        }
        top("3.0", baseJar).writeTo(folder.resolve("a-top.jar"));
        settle(watch);

        assertThat(described("top")).contains("on 2.0");
        assertThat(warnings).hasSize(atOnce ? 0 : 1);
    }

    @Test
    void aNewerVersionTakesOverAndItsRemovalRollsBack() throws Exception {
        FolderWatch watch = follow(folder);

        Path newer = base("1.1").writeTo(folder.resolve("base-1.1.jar"));
        settle(watch);
        assertThat(described("top")).contains("on 1.1");

        Files.delete(newer);
        settle(watch);
        assertThat(described("top")).contains("on 1.0");
        assertThat(failures()).isEmpty();
    }

    private WeakReference<ClassLoader> loaderOf(String rule) {
        try (Lease lease = host.lease()) {
            return new WeakReference<>(
                    rule(lease, rule).orElseThrow().getClass().getClassLoader());
        }
    }

    private static String activatorIn(String module) {
        return "provides org.pauselens.api.spi.PluginActivator with " + module + ".Life;";
    }

    private static String telling(String module) {
        return """
                package MODULE;
                public class Life implements org.pauselens.api.spi.PluginActivator {
                    public void start() throws Exception {
                        if (base.Base.text().equals("bad for MODULE")) throw new Exception("refused");
                        TELL("start MODULE " + base.Base.text());
                    }
                    public void stop() { TELL("stop MODULE " + base.Base.text()); }
                }
                """.replace("MODULE", module).replace("TELL", TELL);
    }
}
