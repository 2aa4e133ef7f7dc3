<?xml version="1.0" encoding="UTF-8"?>
<!-- The hand-in's solver.jar: the same as solver-jar.xml gives, but without the grader. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>submission-jar</id>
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
        <excludes>
          <exclude>META-INF/**</exclude>
          <exclude>puzzle/grade/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
