<?xml version="1.0" encoding="UTF-8"?>
<!-- target/submission.zip: what a student hands in. It builds and passes its tests on its own. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>submission</id>
  <formats><format>zip</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <useDefaultExcludes>false</useDefaultExcludes>
      <includes>
        <include>pom.xml</include>
        <include>README.md</include>
        <include>output-sample.txt</include>
        <include>samples/**</include>
        <include>src/**</include>
      </includes>
      <excludes><exclude>**/node_modules/**</exclude></excludes>
    </fileSet>
  </fileSets>
</assembly>
