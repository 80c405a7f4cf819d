gloam_module(rules_api SOURCES blocks.cpp USES script sim)
