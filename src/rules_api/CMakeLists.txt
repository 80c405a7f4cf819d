gloam_module(rules_api SOURCES blocks.cpp world.cpp USES script sim)
