@rem "npm start" begins with exec, which Windows lacks. Its shell finds this file instead.
@%*
