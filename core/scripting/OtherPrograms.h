#pragma once

struct lua_State;

namespace rainbow::script {

/// os.execute. Lua's own calls system(), which makes the whole process deaf to Ctrl-C while it waits.
int executeCommand(lua_State *state);

/// The system's number for the calling thread.
int currentThreadId();
/// Sends SIGTERM to the programs that a thread of ours has started, and to those that they have started.
void endProgramsOf(int threadId);

} // namespace rainbow::script
