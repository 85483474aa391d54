# The stock tiles of 18xx-maker (MIT licence) that the standard catalog lacks or has otherwise. A game file names such a
# tile without drawing it, so the import copies its design from here.
"14|CZ": {color: green, city: 30, slots: 2, track: 0 1 3 4, assumed: Read from a drawing that leaves doubt.}
"15|CZ": {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Read from a drawing that leaves doubt.}
32: {color: brown, stops: [{city: 70}, {city: 70}, {city: 70}, {city: 70}, {city: 70}, {city: 70}], assumed: Read from a drawing that leaves doubt.}
"38|S": {color: green, label: S, city: 40, slots: 2, track: 0 2 3 4}
48: {color: gray, stops: [{city: 100}, {city: 100}, {city: 100}, {city: 100}, {city: 100}, {city: 100}], assumed: Read from a drawing that leaves doubt.}
53A: {color: green, label: A, city: 50, track: 0 2 4}
53Y: {color: green, label: Y, city: 50, slots: 2, track: 0 2 4}
"53|A": {color: green, label: A, city: 50, track: 0 2 4}
"54|C2C": {color: green, label: NY/SF, stops: [{city: 60, track: 0 1}, {city: 60, track: 2 3}], assumed: Read from a drawing that leaves doubt.}
61Y: {color: brown, label: Y, city: 60, slots: 2, track: 0 2 3 4}
63A: {color: brown, label: A, city: 40, slots: 2, track: 0 1 2 3 4 5}
71: {color: yellow, stops: [{town: 10, track: 0}, {town: 10, track: 2 stop0}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
72: {color: yellow, town: 10, track: 0 1, assumed: Its gauges are taken as one.}
73: {color: yellow, town: 10, track: 0 2, assumed: Its gauges are taken as one.}
74: {color: yellow, town: 10, track: 0 3, assumed: Its gauges are taken as one.}
75: {color: yellow, city: 20, track: 0 1, assumed: Its gauges are taken as one.}
76: {color: yellow, city: 20, track: 0 2, assumed: Its gauges are taken as one.}
77: {color: yellow, track: 0-1, assumed: Its gauges are taken as one.}
78: {color: yellow, track: 0-2, assumed: Its gauges are taken as one.}
79: {color: yellow, track: 0-3, assumed: Its gauges are taken as one.}
"80|c": {color: green, track: 0-1 0-2 1-2}
"81|c": {color: green, track: 0-2 0-4 2-4}
"82|c": {color: green, track: 0-1 0-3 1-3}
"83|c": {color: green, track: 0-3 0-5 3-5}
84: {color: green, track: 0-1 0-2 1-2, assumed: Its gauges are taken as one.}
"84|c": {color: green, track: 0-1 0-5 1-5, assumed: Its gauges are taken as one.}
85: {color: green, track: 0-3 0-5 3-5, assumed: Its gauges are taken as one.}
"85|c": {color: green, track: 0-2 0-3 2-3, assumed: Its gauges are taken as one.}
86: {color: green, track: 0-1 0-3 1-3, assumed: Its gauges are taken as one.}
"86|c": {color: green, track: 0-3 0-4 3-4, assumed: Its gauges are taken as one.}
89: {color: green, town: 10, track: 0 1 3 4, assumed: Its gauges are taken as one.}
90: {color: green, city: 20, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
91: {color: green, city: 20, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
92: {color: green, city: 20, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
93: {color: green, city: 20, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
94: {color: green, city: 20, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
95: {color: green, city: 20, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
96: {color: green, city: 20, track: 0 1 2 3, assumed: Its gauges are taken as one.}
97: {color: green, city: 20, track: 0 1 2 3, assumed: Its gauges are taken as one.}
98: {color: green, city: 30, track: 0 2 3 4, assumed: Its gauges are taken as one.}
99: {color: green, city: 30, track: 0 2 3 4, assumed: Its gauges are taken as one.}
100: {color: green, city: 30, track: 0 1 2, assumed: Its gauges are taken as one.}
101: {color: green, city: 30, track: 0 2 4, assumed: Its gauges are taken as one.}
102: {color: brown, city: 30, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
103: {color: brown, city: 40, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
104: {color: brown, label: CP, stops: [{city: 70, track: 0}, {city: 70, track: 1}, {city: 70, track: 2}, {city: 70, track: 3}, {city: 70, track: 4}, {city: 70, track: 5}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
105: {color: brown, label: BM, city: 40, slots: 3, track: 0 1 2, assumed: Its gauges are taken as one.}
106: {color: brown, track: 0 2 3 4, assumed: Its gauges are taken as one.}
107: {color: brown, track: 0 1 3 4, assumed: Its gauges are taken as one.}
108: {color: brown, track: 0 1 2 3, assumed: Its gauges are taken as one.}
109: {color: gray, city: 50, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
110: {color: gray, label: CP, stops: [{city: 100, track: 0}, {city: 100, track: 1}, {city: 100, track: 2}, {city: 100, track: 3}, {city: 100, track: 4}, {city: 100, track: 5}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
111: {color: gray, label: BM, city: 70, slots: 3, track: 0 1 2, assumed: Its gauges are taken as one.}
112: {color: gray, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
113: {color: yellow, city: 20, track: 0, assumed: Its gauges are taken as one.}
116: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
117: {color: green, town: 10, track: 0 1 2, assumed: Its gauges are taken as one.}
119: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Read from a drawing that leaves doubt.}
135: {color: brown, label: KC, city: 50, slots: 2, track: 0 1 2 3 4, assumed: Read from a drawing that leaves doubt.}
136: {color: gray, label: KC, city: 60, slots: 2, track: 0 1 2 3 4 5, assumed: Read from a drawing that leaves doubt.}
"149|SF": {color: brown, label: SF, stops: [{city: 70, track: 0}, {city: 70, slots: 2, track: 2 3}], assumed: Read from a drawing that leaves doubt.}
166: {color: brown, city: 40, slots: 2, track: 0 1 2 3 4, assumed: Read from a drawing that leaves doubt.}
167: {color: gray, stops: [{city: 70, track: 2 3}, {city: 70, track: 0 1}], assumed: Read from a drawing that leaves doubt.}
"167|Y": {color: green, label: Y, city: 20, track: 0 3}
"202|A": {color: yellow, label: A, city: 30, track: 0 4}
221: {color: brown, label: H, city: 50, slots: 3, track: 0 1 3 5, assumed: Read from a drawing that leaves doubt.}
233: {color: green, track: 0-3, assumed: Its gauges are taken as one.}
234: {color: green, track: 0-1, assumed: Its gauges are taken as one.}
235: {color: yellow, label: OO, stops: [{city: 30, track: 0}, {city: 30}], assumed: Read from a drawing that leaves doubt.}
241: {color: blue, label: Tasmania, offboard: 50, track: 2 3, tags: port}
250: {color: green, track: 0-2, assumed: Its gauges are taken as one.}
298: {color: green, label: Chi, stops: [{city: 40, track: 0 1}, {city: 40, track: 0 2}, {city: 40, track: 0 3}, {city: 40, track: 0 4}], assumed: Read from a drawing that leaves doubt.}
299: {color: brown, label: Chi, stops: [{city: 70, track: 0 1}, {city: 70, track: 0 2}, {city: 70, track: 0 3}, {city: 70, track: 0 4}], assumed: Read from a drawing that leaves doubt.}
300: {color: gray, label: Chi, stops: [{city: 90, track: 0 1}, {city: 90, track: 0 2}, {city: 90, track: 0 3}, {city: 90, track: 0 4}], assumed: Read from a drawing that leaves doubt.}
301: {color: yellow, label: HH, stops: [{city: 30, track: 0}, {city: 30, track: 2 3}, {city: 30, track: 4}], assumed: Read from a drawing that leaves doubt.}
302: {color: yellow, label: HH, stops: [{city: 30, track: 1}, {city: 30, track: 2 3}, {city: 30, track: 5}], assumed: Read from a drawing that leaves doubt.}
311: {color: green, label: HH, stops: [{city: 40, slots: 2, track: 2 4 5}, {city: 40, track: 0}], assumed: Read from a drawing that leaves doubt.}
312: {color: green, label: HH, stops: [{city: 40, slots: 2, track: 2 3 5}, {city: 40, track: 1}], assumed: Read from a drawing that leaves doubt.}
313: {color: green, label: HH, stops: [{city: 40, slots: 2, track: 2 3 4}, {city: 40, track: 0}], assumed: Read from a drawing that leaves doubt.}
316: {color: green, label: H, city: 20, track: 0 3 5, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
326: {color: brown, label: H, city: 30, slots: 2, track: 0 1 3 5, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
340: {color: green, track: 0-1 0-3 1-3, assumed: Read from a drawing that leaves doubt.}
341: {color: green, track: 0-3 0-5 3-5, assumed: Read from a drawing that leaves doubt.}
342: {color: green, track: 0-1 0-2 1-2, assumed: Read from a drawing that leaves doubt.}
343: {color: green, track: 0-2 0-4 2-4, assumed: Read from a drawing that leaves doubt.}
372: {color: yellow, label: ML, town: 10, track: 5, tags: port, assumed: Read from a drawing that leaves doubt.}
388: {color: yellow, label: W, city: 30, track: 1 3 5, tags: port, assumed: Read from a drawing that leaves doubt.}
389: {color: yellow, label: W, city: 30, track: 0 1 3 5, tags: port, assumed: Read from a drawing that leaves doubt.}
399: {color: red, label: A, offboard: {yellow: 30, green: 60, brown: 90, gray: 120}, track: 2, assumed: Read from a drawing that leaves doubt.}
400: {color: red, label: CH, offboard: {yellow: 40, green: 70, brown: 90, gray: 100}, track: 3 4, assumed: Read from a drawing that leaves doubt.}
403: {color: yellow, label: COP, stops: [{city: 30}, {town: 10, track: 0 stop0}], cost: 40, assumed: Read from a drawing that leaves doubt.}
425: {color: green, label: Bu, stops: [{city: 50, track: 1 2 3}, {city: 50, track: 0 4 5 stop0}], assumed: Read from a drawing that leaves doubt.}
427: {color: green, label: W, stops: [{city: 60}, {city: 60}, {city: 60}, {city: 60}, {city: 60}, {city: 60}], assumed: Read from a drawing that leaves doubt.}
432: {color: brown, stops: [{city: 40, slots: 2, track: 1 2 3}, {city: 40, slots: 2, track: 0 4 5 stop0}], assumed: Read from a drawing that leaves doubt.}
433: {color: green, stops: [{city: 50}, {city: 50}, {city: 50}, {city: 50}, {city: 50}], assumed: Read from a drawing that leaves doubt.}
436: {color: brown, label: W, stops: [{city: 80}, {city: 80, track: 1 2 3}, {city: 80}, {city: 80}], assumed: Read from a drawing that leaves doubt.}
437: {color: yellow, town: 30, track: 0 2, tags: port}
"441|AL": {color: yellow, label: B, city: 10, track: 0}
"442|AL": {color: green, label: B, city: 30, slots: 2, track: 0 2 3 4}
"443|AL": {color: green, label: M, city: 40, slots: 2, track: 0 1 2 3 4}
"444|AL": {color: brown, label: "B·M", city: 50, slots: 2, track: 0 1 2 3 4}
457: {color: green, stops: [{city: 20, track: 0 1 2}, {city: 20, track: 1 2 3}], assumed: Read from a drawing that leaves doubt.}
458: {color: green, stops: [{city: 20, track: 0 1 4}, {city: 20, track: 0 3 4}], assumed: Read from a drawing that leaves doubt.}
459: {color: green, stops: [{city: 20, track: 0 1 3}, {city: 20, track: 1 3 4}], assumed: Read from a drawing that leaves doubt.}
460: {color: green, stops: [{city: 20, track: 0 1 4}, {city: 20, track: 0 1 3}], assumed: Read from a drawing that leaves doubt.}
461: {color: green, stops: [{city: 20, track: 0 1 3}, {city: 20, track: 0 1 2}], assumed: Read from a drawing that leaves doubt.}
462: {color: green, stops: [{city: 20, track: 0 2 3}, {city: 20, track: 1 2 3}], assumed: Read from a drawing that leaves doubt.}
463: {color: green, stops: [{city: 20, track: 0 3 4}, {city: 20, track: 2 3 4}], assumed: Read from a drawing that leaves doubt.}
464: {color: green, stops: [{city: 20, track: 0 2 3}, {city: 20, track: 2 3 4}], assumed: Read from a drawing that leaves doubt.}
467: {color: gray, track: 0-3, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
468: {color: gray, track: 0-2, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
469: {color: gray, track: 0-1, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
"511|Y": {color: green, label: Y, city: 40, slots: 2, track: 0 2 4}
"512|Y": {color: gray, label: Y, city: 60, slots: 3, track: 0 1 2 3 4 5}
"581|L": {color: yellow, label: L, town: 10, track: 0 2}
601: {color: yellow, label: V, stops: [{city: 10, track: 2}, {town: 20, track: 0 stop0}], assumed: Read from a drawing that leaves doubt.}
602: {color: green, label: V, stops: [{city: 10, track: 0 2 3}, {town: 30, track: 4 stop0}], assumed: Read from a drawing that leaves doubt.}
603: {color: brown, label: V, stops: [{city: 20, track: 0 1 2 3 4}, {town: 30, track: 5 stop0}], assumed: Read from a drawing that leaves doubt.}
604: {color: green, label: M, city: 100, slots: 2, track: 0 2 3 4}
606: {color: green, label: T, city: 60, slots: 2, track: 0 1 2 3}
609: {color: brown, label: G, city: 60, slots: 2, track: 0 1 2 3 4}
610: {color: brown, city: 0, track: 0 3, assumed: Read from a drawing that leaves doubt.}
612: {color: green, label: G, city: 40, track: 0 1 2 3}
613: {color: green, city: 0, track: 0 3, cost: 50, assumed: Read from a drawing that leaves doubt.}
614: {color: green, city: 0, track: 0 2, cost: 50, assumed: Read from a drawing that leaves doubt.}
615: {color: green, city: 0, track: 0 1, cost: 50, assumed: Read from a drawing that leaves doubt.}
616: {color: brown, city: 0, slots: 2, track: 0 1 3 4, assumed: Read from a drawing that leaves doubt.}
617: {color: brown, city: 0, slots: 2, track: 0 1 2 3, assumed: Read from a drawing that leaves doubt.}
618: {color: brown, city: 0, slots: 2, track: 0 2 3 4, assumed: Read from a drawing that leaves doubt.}
644: {color: yellow, city: 20, track: 0 1, assumed: Its gauges are taken as one.}
645: {color: yellow, city: 20, track: 0 2, assumed: Its gauges are taken as one.}
646: {color: brown, track: 0-2 0-4 2-4, assumed: Its gauges are taken as one.}
647: {color: brown, track: 0-1 0-2 1-2, assumed: Its gauges are taken as one.}
648: {color: brown, track: 0-1 0-3 1-3, assumed: Its gauges are taken as one.}
649: {color: brown, track: 0-3 0-5 3-5, assumed: Its gauges are taken as one.}
650: {color: green, track: 0-1 1-2, assumed: Its gauges are taken as one.}
651: {color: green, label: P, city: 90, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
652: {color: brown, label: P, city: 130, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
653: {color: green, label: C, city: 60, slots: 2, track: 0 1 3, assumed: Its gauges are taken as one.}
654: {color: brown, label: C, city: 90, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
656: {color: brown, label: M, city: 80, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
657: {color: yellow, city: 20, track: 0 3, assumed: Its gauges are taken as one.}
658: {color: yellow, city: 20, track: 0 2, assumed: Its gauges are taken as one.}
659: {color: yellow, city: 20, track: 0 1, assumed: Its gauges are taken as one.}
660: {color: green, city: 30, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
661: {color: green, city: 30, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
662: {color: green, city: 30, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
663: {color: green, city: 30, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
664: {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
665: {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
666: {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
667: {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
668: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
669: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
670: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
671: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
672: {color: brown, city: 40, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
673: {color: brown, city: 40, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
674: {color: brown, city: 40, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
675: {color: green, label: S, city: 20, track: 0 1 2, assumed: Its gauges are taken as one.}
676: {color: brown, label: S, city: 30, slots: 2, track: 0 1 2, assumed: Its gauges are taken as one.}
677: {color: green, track: 0-3 0-4, assumed: Its gauges are taken as one.}
678: {color: green, track: 0-2 0-3, assumed: Its gauges are taken as one.}
679: {color: yellow, town: 10, track: 0 1, assumed: Its gauges are taken as one.}
680: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
681: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
682: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
683: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
684: {color: green, town: 10, track: 0 2 3 4, assumed: Its gauges are taken as one.}
685: {color: green, town: 10, track: 0 2 3 4, assumed: Its gauges are taken as one.}
686: {color: green, town: 10, track: 0 2 3 4, assumed: Its gauges are taken as one.}
687: {color: green, town: 10, track: 0 2 3 4, assumed: Its gauges are taken as one.}
688: {color: green, town: 10, track: 0 1 3 4, assumed: Its gauges are taken as one.}
689: {color: green, town: 10, track: 0 1 3 4, assumed: Its gauges are taken as one.}
690: {color: green, town: 10, track: 0 1 3 4, assumed: Its gauges are taken as one.}
691: {color: green, town: 10, track: 0 1 3 4, assumed: Its gauges are taken as one.}
692: {color: green, track: 0-3 0-5, assumed: Its gauges are taken as one.}
693: {color: green, track: 0-1 0-3, assumed: Its gauges are taken as one.}
694: {color: green, track: 0-4 0-5, assumed: Its gauges are taken as one.}
695: {color: green, track: 0-1 0-2, assumed: Its gauges are taken as one.}
696: {color: brown, town: 20, track: 0 1 3 4, assumed: Its gauges are taken as one.}
697: {color: brown, town: 20, track: 0 1 2 3, assumed: Its gauges are taken as one.}
698: {color: brown, town: 20, track: 0 2 3 4, assumed: Its gauges are taken as one.}
699: {color: green, track: 0-2 0-4, assumed: Its gauges are taken as one.}
700: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
701: {color: green, town: 10, track: 0 1 2 3, assumed: Its gauges are taken as one.}
702: {color: green, town: 10, track: 0 2 3 4, assumed: Its gauges are taken as one.}
703: {color: green, town: 10, track: 0 2 3 4, assumed: Its gauges are taken as one.}
704: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
705: {color: green, city: 30, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
706: {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
707: {color: green, city: 30, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
708: {color: green, track: 0-1 0-4, assumed: Its gauges are taken as one.}
709: {color: green, track: 0-2 0-5, assumed: Its gauges are taken as one.}
710: {color: green, track: 0-2 1-3, assumed: Its gauges are taken as one.}
711: {color: green, track: 0-3 2-4, assumed: Its gauges are taken as one.}
712: {color: green, track: 0-2 1-3, assumed: Its gauges are taken as one.}
713: {color: green, track: 0-3 2-4, assumed: Its gauges are taken as one.}
714: {color: green, track: 0-3 1-4, assumed: Its gauges are taken as one.}
715: {color: green, track: 0-3 1-4, assumed: Its gauges are taken as one.}
721: {color: blue, track: 0-3, assumed: Its gauges are taken as one.}
722: {color: blue, track: 0-2, assumed: Its gauges are taken as one.}
723: {color: blue, track: 0-1, assumed: Its gauges are taken as one.}
724: {color: yellow, town: 10, track: 0 2 3 5, assumed: Its gauges are taken as one.}
725: {color: yellow, town: 10, track: 0 2 4 5, assumed: Its gauges are taken as one.}
726: {color: green, town: 10, track: 0 2 3 4 5, assumed: Its gauges are taken as one.}
727: {color: yellow, city: 20, track: 0 1 4 5, assumed: Its gauges are taken as one.}
728: {color: yellow, city: 20, track: 0 3 5, assumed: Its gauges are taken as one.}
729: {color: yellow, city: 20, track: 0 2 5, assumed: Its gauges are taken as one.}
730: {color: yellow, label: Mil, city: 30, track: 0 1 3 4, assumed: Its gauges are taken as one.}
731: {color: green, label: Mil, city: 40, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
733: {color: green, label: Cle, city: 50, slots: 2, track: 0 1 3 4 5, assumed: Its gauges are taken as one.}
734: {color: green, label: ChiN, city: 40, track: 0 2 3 5, assumed: Read from a drawing that leaves doubt.}
735: {color: green, label: ChiS, city: 40, track: 0 1 3 4 1-4, assumed: Read from a drawing that leaves doubt.}
736: {color: green, city: 30, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
737: {color: green, city: 30, slots: 2, track: 0 2 3 4 5, assumed: Its gauges are taken as one.}
738: {color: green, city: 30, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
739: {color: green, city: 30, slots: 2, track: 0 1 2 4 5, assumed: Its gauges are taken as one.}
740: {color: brown, label: Mil, city: 50, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
741: {color: yellow, label: "£", town: 0, track: 0 1, assumed: Read from a drawing that leaves doubt.}
742: {color: yellow, label: "£", town: 0, track: 0 2, assumed: Read from a drawing that leaves doubt.}
743: {color: yellow, label: "£", town: 0, track: 0 3, assumed: Read from a drawing that leaves doubt.}
744: {color: yellow, label: "£", stops: [{town: 0, track: 0}, {town: 0, track: 3 stop0}], assumed: Read from a drawing that leaves doubt.}
745: {color: yellow, label: "£", stops: [{town: 0, track: 0}, {town: 0, track: 2 stop0}], assumed: Read from a drawing that leaves doubt.}
750: {color: green, label: "£", town: 0, track: 0 1 2}
751: {color: green, label: "£", town: 0, track: 0 3 5}
752: {color: green, label: "£", town: 0, track: 0 1 3}
753: {color: green, label: "£", town: 0, track: 0 2 4}
754: {color: green, label: "£", stops: [{town: 10, track: 3}, {town: 10, track: 0 5 stop0}], assumed: Read from a drawing that leaves doubt.}
755: {color: green, label: "£", stops: [{town: 10, track: 3}, {town: 10, track: 0 1 stop0}], assumed: Read from a drawing that leaves doubt.}
761: {color: green, label: "£", stops: [{city: 20, track: 0 4 5}, {town: 20, track: 3 stop0}], assumed: Read from a drawing that leaves doubt.}
773: {color: brown, label: N, stops: [{city: 60, slots: 2, track: 1 2 3 4}, {city: 20, track: 0 5 stop0}], assumed: Read from a drawing that leaves doubt.}
775: {color: brown, label: M, stops: [{city: 20, slots: 2, track: 0 1 2 4 5}, {town: 10, track: 3 stop0}], assumed: Read from a drawing that leaves doubt.}
782: {color: brown, label: "£", stops: [{town: 20, track: 4}, {town: 20, track: 0 1 2 3 stop0}], assumed: Read from a drawing that leaves doubt.}
783: {color: brown, label: "£", stops: [{town: 20, track: 1}, {town: 20, track: 0 2 3 4 stop0}], assumed: Read from a drawing that leaves doubt.}
784: {color: brown, label: "£", stops: [{town: 20, track: 3}, {town: 20, track: 0 1 2 4 stop0}], assumed: Read from a drawing that leaves doubt.}
785: {color: brown, label: "£", stops: [{town: 20, track: 0}, {town: 20, track: 1 2 3 4 stop0}], assumed: Read from a drawing that leaves doubt.}
787: {color: yellow, label: "£", stops: [{city: 20}, {town: 10, track: stop0}, {town: 10, track: 0 stop1}], assumed: Read from a drawing that leaves doubt.}
788: {color: green, label: "£", stops: [{city: 30}, {town: 10, track: stop0}, {town: 10, track: 0 stop1}], assumed: Read from a drawing that leaves doubt.}
789: {color: brown, label: "£", stops: [{city: 60}, {town: 20, track: stop0}, {town: 20, track: 0 stop1}], assumed: Read from a drawing that leaves doubt.}
795: {color: brown, label: Ipswich, city: 80, slots: 4, track: 1 2 3 4 5, assumed: Read from a drawing that leaves doubt.}
802: {color: green, label: D, city: 40, slots: 2, track: 0 2 3 4}
"802|3": {color: green, label: D, city: 40, slots: 2, track: 0 2 3 4, assumed: Read from a drawing that leaves doubt.}
803: {color: brown, label: D, city: 50, slots: 2, track: 0 2 3 4}
811: {color: green, city: 30, track: 0 2 3 4, assumed: Its gauges are taken as one.}
812: {color: green, city: 30, track: 0 1 3 4, assumed: Its gauges are taken as one.}
813: {color: green, city: 30, track: 0 1 3 4, assumed: Its gauges are taken as one.}
817: {color: green, track: 0-3, assumed: Its gauges are taken as one.}
818: {color: green, town: 10, track: 0 2, assumed: Its gauges are taken as one.}
819: {color: green, city: 30, track: 0 3, assumed: Its gauges are taken as one.}
820: {color: green, city: 30, track: 0 1 2 3, assumed: Its gauges are taken as one.}
821: {color: green, label: M, city: 30, slots: 2, track: 0 1 2 3 5, assumed: Its gauges are taken as one.}
822: {color: green, label: W, city: 30, slots: 2, track: 0 3 4, assumed: Its gauges are taken as one.}
824: {color: green, city: 30, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
831: {color: brown, track: 0-3 2-5, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
832: {color: brown, track: 0-3 1-4, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
833: {color: brown, city: 40, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
834: {color: brown, city: 40, slots: 2, track: 0 2 3 4 5, assumed: Its gauges are taken as one.}
835: {color: brown, city: 40, slots: 2, track: 0 1 2 3 5, assumed: Its gauges are taken as one.}
836: {color: brown, city: 40, track: 0 2 3 4 5, assumed: Its gauges are taken as one.}
837: {color: brown, city: 50, track: 0, assumed: Its gauges are taken as one.}
839: {color: gray, city: 50, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
840: {color: brown, label: K, city: 50, slots: 2, track: 0 1 2 4 5, assumed: Its gauges are taken as one.}
841: {color: brown, label: M, city: 40, slots: 2, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
842: {color: brown, label: S, city: 50, track: 0 1 3 4 5, assumed: Its gauges are taken as one.}
843: {color: brown, label: B, stops: [{city: 40, track: 4 5}, {city: 40, track: 0 1 2 stop0}], assumed: Read from a drawing that leaves doubt.}
844: {color: brown, label: S, city: 50, slots: 3, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
847: {color: gray, label: S, city: 60, track: 0 1 2 4 5, assumed: Its gauges are taken as one.}
848: {color: gray, label: ZA, city: 80, slots: 4, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one.}
"887|CZ": {color: green, town: 20, track: 0 1 2 3, assumed: Read from a drawing that leaves doubt.}
"888|CZ": {color: green, town: 20, track: 0 1 3 4, assumed: Read from a drawing that leaves doubt.}
"889|CZ": {color: brown, town: 30, track: 0 1 2 4 5, assumed: Read from a drawing that leaves doubt.}
891Y: {color: brown, label: Y, city: 60, slots: 2, track: 0 1 2 3}
919: {color: brown, label: OO, stops: [{city: 40, track: 0 4}, {city: 40, track: 2 3}], assumed: Read from a drawing that leaves doubt.}
956: {color: yellow, city: 20, track: 0 3, assumed: Its gauges are taken as one.}
957: {color: green, track: 0-2 1-3, assumed: Its gauges are taken as one.}
958: {color: green, track: 0-4 1-3, assumed: Its gauges are taken as one.}
959: {color: green, track: 0-3 1-2, assumed: Its gauges are taken as one.}
960: {color: green, track: 0-3 2-4, assumed: Its gauges are taken as one.}
961: {color: green, track: 0-3 1-4, assumed: Its gauges are taken as one.}
962: {color: green, city: 30, track: 0 3 5, assumed: Its gauges are taken as one.}
963: {color: green, city: 30, track: 0 1 3, assumed: Its gauges are taken as one.}
964: {color: green, stops: [{city: 20, track: 0 1}, {city: 20, track: 3 4}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
965: {color: green, stops: [{city: 20, track: 0 4}, {city: 20, track: 1 3}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
966: {color: green, stops: [{city: 20, track: 0 2}, {city: 20, track: 1 3}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
967: {color: green, stops: [{city: 20, track: 0 2}, {city: 20, track: 3 4}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
968: {color: green, stops: [{city: 20, track: 1 2}, {city: 20, track: 0 3}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
969: {color: green, stops: [{city: 20, track: 2 4}, {city: 20, track: 0 3}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
970: {color: green, stops: [{city: 20, track: 0 3}, {city: 20, track: 1 4}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
971: {color: green, city: 40, track: 0 1, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
972: {color: green, city: 40, track: 0 2, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
973: {color: green, city: 40, track: 0 3, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
974: {color: green, label: B, city: 60, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
975: {color: brown, city: 40, slots: 2, track: 0 1 3 4, assumed: Its gauges are taken as one.}
976: {color: brown, city: 40, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one.}
977: {color: brown, city: 40, slots: 2, track: 0 2 3 4, assumed: Its gauges are taken as one.}
978: {color: brown, city: 60, slots: 2, track: 0 1 2, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
979: {color: brown, city: 60, slots: 2, track: 0 2 4, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
980: {color: brown, city: 60, slots: 2, track: 0 3 5, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
981: {color: green, stops: [{town: 10, track: 0 3}, {town: 10, track: 0 2}], assumed: Read from a drawing that leaves doubt.}
985: {color: brown, city: 60, slots: 2, track: 0 1 3, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
986: {color: brown, label: B, city: 80, slots: 2, track: 0 1 2 3 4, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
987: {color: brown, label: HQG, city: 90, slots: 2, track: 0 1 2 3, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
988: {color: gray, city: 50, slots: 3, track: 0 1 2 3 4, assumed: Its gauges are taken as one.}
989: {color: gray, city: 70, slots: 3, track: 0 1 2 3 4, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
990: {color: gray, label: B, city: 100, slots: 3, track: 0 1 2 3 4 5, assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
991: {color: green, stops: [{town: 10, track: 0 3}, {town: 10, track: 0 4}], assumed: Read from a drawing that leaves doubt.}
998: {color: brown, label: P, stops: [{city: 100, track: 0}, {city: 100, track: 1}, {city: 100, track: 2}, {city: 100, track: 3}, {city: 100, track: 4}, {city: 100, track: 5}], assumed: Its gauges are taken as one. Read from a drawing that leaves doubt.}
1064: {color: brown, stops: [{city: 50, track: 0 2}, {city: 50, track: 3 4}], assumed: Read from a drawing that leaves doubt.}
1065: {color: brown, stops: [{city: 50, track: 0 4}, {city: 50, track: 2 3}], assumed: Read from a drawing that leaves doubt.}
1066: {color: brown, stops: [{city: 50, track: 0 3}, {city: 50, track: 1 2}], assumed: Read from a drawing that leaves doubt.}
1067: {color: brown, stops: [{city: 50, track: 0 3}, {city: 50, track: 2 4}], assumed: Read from a drawing that leaves doubt.}
1068: {color: brown, stops: [{city: 50, track: 0 3}, {city: 50, track: 1 4}], assumed: Read from a drawing that leaves doubt.}
1168: {color: gray, city: 60, slots: 3, track: 0 1 2 3}
1200: {color: brown, city: 10, track: 0 1 2 4 5, assumed: Read from a drawing that leaves doubt.}
8850: {color: yellow, town: 20, track: 0 1}
8851: {color: yellow, town: 20, track: 0 2}
8852: {color: yellow, town: 20, track: 0 3}
8854: {color: yellow, stops: [{town: 20, track: 0 3}, {town: 20, track: 1 2}], assumed: Read from a drawing that leaves doubt.}
8855: {color: yellow, stops: [{town: 20, track: 0 3}, {town: 20, track: 1 4}], assumed: Read from a drawing that leaves doubt.}
8856: {color: yellow, stops: [{town: 20, track: 0 2}, {town: 20, track: 1 3}], assumed: Read from a drawing that leaves doubt.}
8857: {color: yellow, stops: [{town: 20, track: 0 3}, {town: 20, track: 2 4}], assumed: Read from a drawing that leaves doubt.}
8858: {color: yellow, stops: [{town: 20, track: 0 4}, {town: 20, track: 1 3}], assumed: Read from a drawing that leaves doubt.}
8877: {color: yellow, label: S, city: 30, track: 0 3}
8889: {color: yellow, label: P, stops: [{city: 30, track: 0}, {city: 30, track: 2}, {city: 30, track: 1}], assumed: Read from a drawing that leaves doubt.}
8890: {color: yellow, label: P, stops: [{city: 30, track: 1}, {city: 30, track: 3}, {city: 30, track: 5}], assumed: Read from a drawing that leaves doubt.}
HEXO: {color: green, stops: [{city: 0, slots: 2, track: 2 3 4}, {town: 0, track: 0 stop0}], assumed: Read from a drawing that leaves doubt.}
HEXY: {color: green, stops: [{city: 0, slots: 2, track: 2 3 4}, {town: 0, track: 0 stop0}], assumed: Read from a drawing that leaves doubt.}
