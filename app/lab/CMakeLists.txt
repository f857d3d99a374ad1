target_sources(combosheet PRIVATE lab_commands.cpp)
