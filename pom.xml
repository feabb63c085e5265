<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>fanfold</groupId>
  <artifactId>fanfold-parent</artifactId>
  <version>0.3.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Answers questions about games by playing them billions of times.</description>

  <modules>
    <module>core</module>
    <module>games</module>
    <module>examples/queue</module>
    <module>examples/inventory</module>
    <module>lambda</module>
    <module>loopback</module>
    <module>client</module>
    <module>examples/jenetics</module>
    <module>bench</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- A fixed date makes the same sources give the same jars. -->
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- The coverage profile sets this. -->
    <argLine/>
    <jvm.quiet>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow</jvm.quiet>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>tools.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>3.3.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>software.amazon.awssdk</groupId>
        <artifactId>bom</artifactId>
        <version>2.59.7</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>info.picocli</groupId>
        <artifactId>picocli</artifactId>
        <version>4.7.7</version>
      </dependency>
      <dependency>
        <!-- The AWS SDK asks for 1.7, whose jars lack their licence text. -->
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-bom</artifactId>
        <version>2.0.17</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
          <executions>
            <execution>
              <!-- A module that runs from its target folder keeps its libraries beside its jar. -->
              <phase>package</phase>
              <goals>
                <goal>copy-dependencies</goal>
              </goals>
              <configuration>
                <includeScope>runtime</includeScope>
                <outputDirectory>${project.build.directory}/lib</outputDirectory>
              </configuration>
            </execution>
            <execution>
              <!-- Collects the libraries' licence files for the archive. -->
              <id>licenses</id>
              <phase>prepare-package</phase>
              <goals>
                <goal>unpack-dependencies</goal>
              </goals>
              <configuration>
                <includeScope>runtime</includeScope>
                <excludeGroupIds>fanfold</excludeGroupIds>
                <includes>META-INF/*LICENSE*,META-INF/*NOTICE*</includes>
                <outputDirectory>${project.build.directory}/licenses</outputDirectory>
                <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
                <stripVersion>true</stripVersion>
                <stripType>true</stripType>
                <fileMappers>
                  <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                </fileMappers>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.3.1</version>
          <executions>
            <execution>
              <goals>
                <goal>jar-no-fork</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <!-- Only the API is documented. -->
            <excludePackageNames>*.internal,*.internal.*,fanfold.client.cli,fanfold.client.cli.*,fanfold.client.report,*.analysis.battleship,*.analysis.dice,*.analysis.duel,*.analysis.sushi</excludePackageNames>
            <doclint>all,-missing</doclint>
            <detectOfflineLinks>false</detectOfflineLinks>
            <notimestamp>true</notimestamp>
            <quiet>true</quiet>
            <bottom>Fanfold ${project.version}</bottom>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>jar</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>@{argLine} ${jvm.quiet}</argLine>
            <systemPropertyVariables>
              <jqwik.database/>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
            <!-- No test may reach AWS, or ask the instance metadata service who it is. -->
            <environmentVariables>
              <AWS_ACCESS_KEY_ID>test</AWS_ACCESS_KEY_ID>
              <AWS_SECRET_ACCESS_KEY>test</AWS_SECRET_ACCESS_KEY>
              <AWS_REGION>us-east-1</AWS_REGION>
              <AWS_ENDPOINT_URL>http://127.0.0.1:9</AWS_ENDPOINT_URL>
              <AWS_EC2_METADATA_DISABLED>true</AWS_EC2_METADATA_DISABLED>
            </environmentVariables>
            <excludedEnvironmentVariables>AWS_PROFILE,AWS_SESSION_TOKEN,AWS_ENDPOINT_URL_LAMBDA</excludedEnvironmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${jvm.quiet}</argLine>
            <!-- Failsafe does not inherit these from Surefire. -->
            <environmentVariables>
              <AWS_ACCESS_KEY_ID>test</AWS_ACCESS_KEY_ID>
              <AWS_SECRET_ACCESS_KEY>test</AWS_SECRET_ACCESS_KEY>
              <AWS_REGION>us-east-1</AWS_REGION>
              <AWS_ENDPOINT_URL>http://127.0.0.1:9</AWS_ENDPOINT_URL>
              <AWS_EC2_METADATA_DISABLED>true</AWS_EC2_METADATA_DISABLED>
              <!-- That helper would hold the Docker socket, and listen on every interface. -->
              <TESTCONTAINERS_RYUK_DISABLED>true</TESTCONTAINERS_RYUK_DISABLED>
            </environmentVariables>
            <excludedEnvironmentVariables>AWS_PROFILE,AWS_SESSION_TOKEN,AWS_ENDPOINT_URL_LAMBDA</excludedEnvironmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
                <include>examples/games/*.java</include>
              </includes>
              <googleJavaFormat>
                <version>1.35.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <!-- Lets a Maven that runs on an older Java compile and test with a JDK 25 beside it. -->
      <id>find-jdk</id>
      <activation>
        <jdk>(,25)</jdk>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-toolchains-plugin</artifactId>
            <version>3.3.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>select-jdk-toolchain</goal>
                </goals>
                <configuration>
                  <version>[25,)</version>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- Error Prone on all code and NullAway on the source; .mvn/jvm.config opens javac to them. -->
      <id>lint</id>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
        <!-- UnnecessaryMethodReference would replace draws::nextLong with draws. As generators they
             give different bounded and normal values, so that would change a seed's search. -->
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.* -Xep:UnnecessaryMethodReference:OFF</errorprone>
        <nullaway>-Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Mixin,picocli.CommandLine.Spec,picocli.CommandLine.ParentCommand -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</nullaway>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-processing,-serial,-classfile,-path</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -XepOpt:NullAway:OnlyNullMarked=true ${nullaway}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -XepOpt:NullAway:OnlyNullMarked=true -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- scripts/test -Pcoverage reports on all modules in bench/target/site/jacoco-aggregate. -->
      <id>coverage</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.jacoco</groupId>
            <artifactId>jacoco-maven-plugin</artifactId>
            <version>0.8.16</version>
            <configuration>
              <includes>
                <include>fanfold/**</include>
              </includes>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>prepare-agent</goal>
                </goals>
              </execution>
              <execution>
                <id>report</id>
                <phase>verify</phase>
                <goals>
                  <goal>report-aggregate</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
