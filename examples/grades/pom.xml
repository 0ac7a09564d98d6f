<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>example-plugins</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>grades</artifactId>
  <description>A module on the library serializers: a JFR type, and a sink whose own event refers to it.</description>

  <dependencies>
    <dependency>
      <groupId>org.pauselens</groupId>
      <artifactId>pauselens-serializers</artifactId>
      <version>1.1.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
