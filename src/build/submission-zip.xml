<?xml version="1.0" encoding="UTF-8"?>
<!-- target/submission.zip: the solver without the grader. It runs as it is, and builds on its own. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>submission</id>
  <formats><format>zip</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file><source>${project.build.directory}/submission-jar/solver.jar</source></file>
    <file>
      <source>src/build/submission-readme.md</source>
      <destName>README.md</destName>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>pom.xml</include>
        <include>output-sample.txt</include>
        <include>samples/**</include>
        <include>src/main/**</include>
        <include>src/build/solver-jar.xml</include>
      </includes>
      <excludes><exclude>src/main/*/puzzle/grade/**</exclude></excludes>
    </fileSet>
  </fileSets>
  <!-- The source imports these annotations, so javac needs them if it is run without Maven. -->
  <dependencySets>
    <dependencySet>
      <scope>provided</scope>
      <useProjectArtifact>false</useProjectArtifact>
      <outputDirectory>lib</outputDirectory>
    </dependencySet>
  </dependencySets>
</assembly>
