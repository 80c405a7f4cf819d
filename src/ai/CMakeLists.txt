gloam_module(ai SOURCES flow_field.cpp footing.cpp path_search.cpp route.cpp senses.cpp USES assets)
