<?xml version="1.0" encoding="UTF-8"?>
<!-- target/solver.jar: the project's classes and picocli's. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>solver</id>
  <formats><format>jar</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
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
