@echo off
rem Runs an unpacked Fanfold on the Java 25 in JAVA_HOME or on the PATH. JAVA_OPTS go to the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC %JAVA_OPTS% -jar "%~dp0..\app\fanfold.jar" %*
exit /b %ERRORLEVEL%
