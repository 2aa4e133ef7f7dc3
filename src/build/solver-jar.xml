<?xml version="1.0" encoding="UTF-8"?>
<!-- target/solver.jar: the project's classes and picocli's, with picocli's licence. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>solver</id>
  <formats><format>jar</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${project.build.directory}/apache-2.0/META-INF/LICENSE</source>
      <outputDirectory>META-INF/licenses/picocli</outputDirectory>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <scope>runtime</scope>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes><exclude>META-INF/**</exclude></excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
