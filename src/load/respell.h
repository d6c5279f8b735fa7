// The decoder accepts a little more than JSON. Those forms are respelt before a strict parser looks for a fault.
#pragma once

// Every byte keeps its offset. Values may change, and whatever the decoder refuses stays wrong.
void json_respell(char *at);
