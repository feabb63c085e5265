<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fanfold</groupId>
    <artifactId>fanfold-parent</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>fanfold-bench</artifactId>
  <description>The program behind scripts/bench. It is in no shipped jar.</description>

  <dependencies>
    <dependency>
      <groupId>fanfold</groupId>
      <artifactId>fanfold-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>fanfold</groupId>
      <artifactId>fanfold-games</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>fanfold</groupId>
      <artifactId>fanfold-client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>fanfold</groupId>
      <artifactId>fanfold-loopback</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>1.37</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>fanfold-bench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>1.37</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>fanfold.bench.Bench</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
