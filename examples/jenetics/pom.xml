<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fanfold</groupId>
    <artifactId>fanfold-parent</artifactId>
    <version>0.3.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>fanfold-example-jenetics</artifactId>
  <description>A Jenetics engine whose generations Fanfold fans out.</description>

  <dependencies>
    <dependency>
      <groupId>fanfold</groupId>
      <artifactId>fanfold-client</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
