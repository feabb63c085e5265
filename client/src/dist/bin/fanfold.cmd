@echo off
rem Runs an unpacked Fanfold on the Java 25 in JAVA_HOME or on the PATH. JAVA_OPTS go to the JVM.
setlocal DisableDelayedExpansion
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java"

rem A dry run only loads the main class, which an older Java cannot.
"%JAVA%" --dry-run -jar "%~dp0..\app\fanfold.jar" >nul 2>&1
if errorlevel 1 goto nojava

"%JAVA%" -XX:+UseSerialGC -XX:-UseCompressedOops -XX:-UsePerfData -Xlog:disable "-Dfanfold.home=%~dp0.." %JAVA_OPTS% -jar "%~dp0..\app\fanfold.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo fanfold: no JDK 25 or newer was found. Install one from https://adoptium.net, or point JAVA_HOME at yours. 1>&2
exit /b 1
