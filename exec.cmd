@rem The start script begins with exec, so that a POSIX shell steps aside and signals reach the server.
@rem cmd.exe has no exec, and finds this file instead.
@%*
