<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- The examples inherit nothing from the project: they know its published jars alone, as anyone's plugins do. -->
  <groupId>com.example</groupId>
  <artifactId>example-plugins</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>
  <description>Each module becomes a folder in target/plugins: its own jar and those of its libraries.</description>

  <modules>
    <module>hdrhistogram</module>
    <module>sqlite</module>
    <module>grades</module>
    <module>zstd</module>
    <module>alerts</module>
    <module>alerts-webhook</module>
    <module>ranking</module>
    <module>bursts</module>
    <module>first-rule</module>
    <module>embedding</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-api</artifactId>
      <version>1.1.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-testkit</artifactId>
      <version>1.1.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Spark is hundreds of megabytes, so it is built only when asked for. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>spark</module>
      </modules>
    </profile>
    <profile>
      <id>plugin-folder</id>
      <activation>
        <file>
          <exists>src/main/java</exists>
        </file>
      </activation>
      <properties>
        <plugin.folder>${project.basedir}/../target/plugins/${project.artifactId}</plugin.folder>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <version>3.5.1</version>
            <configuration>
              <outputDirectory>${plugin.folder}</outputDirectory>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${plugin.folder}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
