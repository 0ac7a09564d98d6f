<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.pauselens</groupId>
    <artifactId>pauselens-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>pauselens-acceptance</artifactId>
  <description>Tests of the whole product, as its users meet it.</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-dist</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-histograms</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-phases</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-serializers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder</artifactId>
      <version>9.1.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder.rules.jdk</artifactId>
      <version>9.1.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
