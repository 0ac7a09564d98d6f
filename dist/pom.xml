<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.pauselens</groupId>
    <artifactId>pauselens-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>pauselens-dist</artifactId>
  <packaging>pom</packaging>
  <description>The product as users install it: bin/pauselens and its jars.</description>

  <dependencies>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-launcher</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>src/main/folder.xml</descriptors>
              <finalName>pauselens</finalName>
            </configuration>
          </execution>
          <execution>
            <id>archive</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>src/main/archive.xml</descriptors>
              <finalName>pauselens-${project.version}</finalName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>javadoc</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- One Javadoc for all that a plugin or an embedding program can use. The Javadoc plugin passes over a pom module. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <exec executable="${java.home}/bin/javadoc" dir="${project.basedir}/.." failonerror="true">
                      <arg line="-quiet -notimestamp -Xdoclint:none -encoding UTF-8 -d dist/target/javadoc"/>
                      <arg value="--module-path"/>
                      <arg pathref="maven.test.classpath"/>
                      <arg line="--module-source-path org.pauselens.api=api/src/main/java"/>
                      <arg line="--module-source-path org.pauselens.histograms=histograms/src/main/java"/>
                      <arg line="--module-source-path org.pauselens.phases=phases/src/main/java"/>
                      <arg line="--module-source-path org.pauselens.serializers=serializers/src/main/java"/>
                      <arg line="--module-source-path org.pauselens.summary=summary/src/main/java"/>
                      <arg line="--module-source-path org.pauselens.launcher=launcher/src/main/java"/>
                      <arg value="--module"/>
                      <arg value="org.pauselens.api,org.pauselens.histograms,org.pauselens.phases,org.pauselens.serializers,org.pauselens.launcher"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
